import {
  defaultCriterion,
  goalInput,
  isAssessed,
  measuresFor,
  obstaclesTo,
} from "@playpath/clinic/inputs";
import { DAY_MS, guaranteed } from "@playpath/game-core";
import type { GoalMeasure } from "@playpath/game-core/schemas";
import {
  Badge,
  Button,
  Card,
  Dialog,
  DialogActions,
  Disclosure,
  Form,
  RadioGroup,
  Select,
} from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Target } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { ACTIVITIES, ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { ActionButton, useDraft, useSave } from "@/shared/forms/form";
import type { Learner } from "@/shared/learners/learner";
import { focusSection } from "@/shared/learners/sections";
import { useOutcomeWords } from "@/shared/outcomes/wording";
import type { Assignment } from "@/shared/plans/plan-form";
import { FailureNotice, Loaded } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { Folded } from "@/shared/staff-pages/show-more";
import { CriterionFields } from "./criterion-fields";
import type { Goal } from "./goal";
import { GoalCard } from "./goal-card";
import { Obstacles } from "./goal-notices";

/** Renders nothing until the learner has a goal, or a game that can have one. */
export function GoalsSection({ learner: { id: learnerId, timeZone } }: { learner: Learner }) {
  const t = useTranslations("goals");
  const trpc = useTRPC();
  const query = useQuery(trpc.goals.list.queryOptions({ learnerId }));
  const program = useQuery(trpc.programs.get.queryOptions({ learnerId })).data ?? [];
  useRefreshDuringPlay(query.refetch, learnerId);
  const [setting, setSetting] = useState(false);
  if (query.isPending) return null;

  const card = (goal: Goal) => <GoalCard key={goal.id} learnerId={learnerId} goal={goal} />;
  return (
    <Loaded query={query}>
      {(goals) => {
        const open = goals.filter(({ closedAt }) => !closedAt);
        const reworked = goals.filter(
          ({ closedAt, reworked }) => closedAt && reworked?.seen === false,
        );
        const closed = goals.filter((goal) => goal.closedAt && !reworked.includes(goal));
        const free = program.filter(
          (one) =>
            measuresFor(one).length > 0 && open.every((goal) => goal.assignmentId !== one.id),
        );
        const add = free.length > 0 && (
          <Button icon={Target} onPress={() => setSetting(true)} className="w-fit">
            {t("action.set")}
          </Button>
        );
        return (
          <ResultsLearner value={{ learnerId, timeZone }}>
            {[...open, ...reworked].map(card)}
            {open.length > 0
              ? add
              : add && <Card title={t("none.title")} description={t("none.body")} actions={add} />}
            {closed.length > 0 && (
              <Disclosure title={t("closed", { count: closed.length })}>
                <div className="space-y-6">
                  <Folded items={closed} step={3}>
                    {(shown) => shown.map(card)}
                  </Folded>
                </div>
              </Disclosure>
            )}
            {setting && <SetGoalDialog assignments={free} onClose={() => setSetting(false)} />}
          </ResultsLearner>
        );
      }}
    </Loaded>
  );
}

/** Says, in the program, how an open goal changes an assignment's play. */
export function GoalBadge(props: { learnerId: string; assignmentId: string }) {
  const t = useTranslations("goals");
  const { levels } = useOutcomeWords();
  const { data } = useQuery(useTRPC().goals.list.queryOptions({ learnerId: props.learnerId }));
  const goal = data?.find((one) => one.assignmentId === props.assignmentId && !one.closedAt);
  if (!goal) return null;
  return (
    <Badge tone="info" icon={Target}>
      {t(isAssessed(goal.phase) ? "badge.assessed" : "badge.taught", {
        phase: t(`phase.${goal.phase}`),
        level: levels(goal.activity, goal.criterion),
      })}
    </Badge>
  );
}

const TWELVE_WEEKS_MS = 12 * 7 * DAY_MS;

function SetGoalDialog(props: { assignments: Assignment[]; onClose(): void }) {
  const t = useTranslations("goals.form");
  // The list shrinks as soon as the goal is saved, a moment before this closes.
  const [offered] = useState(props.assignments);
  const assignments = offered.map(
    (one) => props.assignments.find(({ id }) => id === one.id) ?? one,
  );
  const [id, setId] = useState<string | null>(null);
  const assignment = guaranteed(
    assignments.find((one) => one.id === id) ?? assignments[0],
    "a game",
  );
  return (
    <Dialog title={t("setTitle")} onClose={props.onClose}>
      <RadioGroup
        label={t("game")}
        className="mb-4"
        value={assignment.id}
        onChange={setId}
        options={assignments.map((one) => ({ value: one.id, label: <ActivityTitle of={one} /> }))}
      />
      <GoalForm key={assignment.id} assignment={assignment} onClose={props.onClose} />
    </Dialog>
  );
}

function GoalForm({ assignment, onClose }: { assignment: Assignment; onClose(): void }): ReactNode {
  const t = useTranslations("goals");
  const common = useTranslations("common");
  const { levels } = ACTIVITIES[assignment.activity].useDescription(assignment.settings);
  const measures = measuresFor(assignment);
  const { term } = useOutcomeWords();
  const usual = (measure: GoalMeasure) =>
    defaultCriterion(measure, assignment.settings, assignment.progress.level);
  const draft = useDraft(goalInput, () => {
    const measure = guaranteed(measures[0], "a measure");
    const targetDate = new Date(Date.now() + TWELVE_WEEKS_MS).toISOString().slice(0, 10);
    return { assignmentId: assignment.id, measure, criterion: usual(measure), targetDate };
  });
  const save = useSave(useTRPC().goals.set, {
    done: t("done.set"),
    onSuccess() {
      onClose();
      requestAnimationFrame(() => focusSection("goals"));
    },
  });
  const goal = draft.values;
  const setCriterion = draft.field("criterion").onChange;
  const obstacles = obstaclesTo(goal, { ...assignment, settings: assignment.playedSettings });
  const canBeMet = obstacles.length === 0;
  const submit = useRef<HTMLButtonElement>(null);

  return (
    <Form onSubmit={() => draft.submit(save.mutate)} className="space-y-4">
      {measures.length > 1 && (
        <Select
          label={t("form.measure")}
          options={measures.map((value) => ({ value, label: term(value, "name") }))}
          value={goal.measure}
          onChange={(measure) => {
            draft.field("measure").onChange(measure);
            setCriterion(usual(measure));
          }}
        />
      )}
      {assignment.topLevel !== null && (
        <Select
          label={t("form.level")}
          hint={t("form.levelHint")}
          options={levels.slice(0, assignment.topLevel).map((hint, index) => ({
            value: index + 1,
            label: t("form.levelOption", { level: index + 1, hint }),
          }))}
          value={goal.criterion.level}
          onChange={(level) => setCriterion({ ...goal.criterion, level })}
        />
      )}
      <CriterionFields goal={goal} onChange={setCriterion} date={draft.field("targetDate")}>
        <Obstacles obstacles={obstacles} />
        {obstacles.includes("too_few_cards") && (
          <ShowCardsButton
            assignment={assignment}
            cards={goal.criterion.fieldSize}
            onDone={() => submit.current?.focus()}
          />
        )}
        <p className="text-muted text-sm">
          {t("form.begins", {
            baselineSessions: goal.criterion.baselineSessions,
            withheld: term(assignment.activity, "notInBaseline"),
          })}
        </p>
      </CriterionFields>
      <DialogActions>
        <FailureNotice error={save.error} className="w-full" />
        <Button onPress={onClose}>{common("cancel")}</Button>
        <Button
          ref={submit}
          type="submit"
          variant={canBeMet ? "primary" : undefined}
          isPending={save.isPending}
        >
          {t(canBeMet ? "form.submit" : "form.submitAnyway")}
        </Button>
      </DialogActions>
    </Form>
  );
}

interface ShowCardsButtonProps {
  assignment: Assignment;
  cards: number;
  onDone(): void;
}

/** Fixes a picture game's field at the size that a goal asks for. */
function ShowCardsButton({ assignment, cards, onDone }: ShowCardsButtonProps) {
  const t = useTranslations("goals");
  const revise = useSave(useTRPC().programs.revise, {
    done: t("done.cardsShown", { cards }),
    onSuccess: onDone,
  });
  const { id, revision, instructions, timesPerDay, daysPerWeek, dailyMaximum } = assignment;
  const settings = { ...assignment.settings, fieldSize: cards };
  const plan = { settings, instructions, timesPerDay, daysPerWeek, dailyMaximum };
  const revised = { assignmentId: id, revision, plan, acknowledgePilot: false };
  return (
    <>
      <ActionButton variant="primary" action={revise} input={revised}>
        {t("action.showCards", { cards: String(cards) })}
      </ActionButton>
      <FailureNotice error={revise.error} />
    </>
  );
}
