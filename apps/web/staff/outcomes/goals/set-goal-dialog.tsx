import { defaultCriterion, goalInput, measuresFor, obstaclesTo } from "@playpath/clinic/inputs";
import { DAY_MS, guaranteed } from "@playpath/game-core";
import type { GoalMeasure } from "@playpath/game-core/schemas";
import { Button, Dialog, DialogActions, Form, RadioGroup, Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { ACTIVITIES, ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft, useSave } from "@/shared/forms/form";
import { focusSection } from "@/shared/learners/sections";
import { useOutcomeWords } from "@/shared/outcomes/wording";
import type { Assignment } from "@/shared/plans/plan-form";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { CriterionFields } from "./criterion-fields";
import { Obstacles } from "./goal-notices";

const TWELVE_WEEKS_MS = 12 * 7 * DAY_MS;

export function SetGoalDialog(props: { assignments: Assignment[]; onClose(): void }) {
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
  const onPress = () =>
    revise.mutate({ assignmentId: id, revision, plan, acknowledgePilot: false });
  return (
    <>
      <Button variant="primary" isPending={revise.isPending} onPress={onPress}>
        {t("action.showCards", { cards: String(cards) })}
      </Button>
      <FailureNotice error={revise.error} />
    </>
  );
}
