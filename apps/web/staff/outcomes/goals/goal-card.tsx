import { goalEditInput, obstaclesTo, phaseInput } from "@playpath/clinic/inputs";
import { PHASES } from "@playpath/game-core";
import {
  ActionsMenu,
  Card,
  Checkbox,
  Disclosure,
  MenuItem,
  RadioGroup,
  TextField,
} from "@playpath/ui";
import { useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import { Archive, ArchiveRestore, Milestone, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ActivityTitle } from "@/activities/registry";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { FormDialog } from "@/shared/forms/dialogs";
import { useAction, useDraft, useSave } from "@/shared/forms/form";
import { focusSection } from "@/shared/learners/sections";
import { failureCode } from "@/shared/staff-pages/load-states";
import { CriterionFields } from "./criterion-fields";
import { asSeen, type Goal } from "./goal";
import { GoalProgress } from "./goal-chart";
import { GoalNotices, Obstacles, ReworkNotice } from "./goal-notices";
import { useGoalWording } from "./use-goal-wording";

export function GoalCard({ learnerId, goal }: { learnerId: string; goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const { when } = useResultsLearner();
  const closing = useAction(useTRPC().goals.setClosed, {
    done: (_, { closed }) => t(closed ? "done.closed" : "done.reopened"),
    undo: (seen, { closed }) => ({ ...seen, closed: !closed }),
    onSuccess: () => focusSection("goals"),
  });
  const setClosed = (closed: boolean) => closing.mutate({ ...asSeen(goal), closed });
  const api = useTRPCClient();
  const fetchEarlier = async (back: number) =>
    (await api.goals.list.query({ learnerId, back })).find(({ id }) => id === goal.id);
  const [dialog, setDialog] = useState<"edit" | "phase" | null>(null);
  const onClose = () => setDialog(null);
  const { closedAt, changes, earlier, points } = goal;
  const due = closedAt
    ? t("closedOn", { date: when.date(closedAt) })
    : t("due", { date: words.date(goal.targetDate) });

  return (
    <Card
      title={
        <>
          {t("title")} <ActivityTitle of={goal} />
        </>
      }
      description={`${words.statement(goal)} ${due}`}
      actions={
        <ActionsMenu label={t("menu")}>
          {closedAt ? (
            <MenuItem icon={ArchiveRestore} onAction={() => setClosed(false)}>
              {t("action.reopen")}
            </MenuItem>
          ) : (
            <>
              <MenuItem icon={Pencil} onAction={() => setDialog("edit")}>
                {t("action.edit")}
              </MenuItem>
              <MenuItem icon={Milestone} onAction={() => setDialog("phase")}>
                {t("action.phase")}
              </MenuItem>
              <MenuItem icon={Archive} onAction={() => setClosed(true)}>
                {t("action.close")}
              </MenuItem>
            </>
          )}
        </ActionsMenu>
      }
    >
      <div className="space-y-4">
        <PhaseSteps goal={goal} />
        <ReworkNotice goal={goal} />
        {!closedAt && (
          <GoalNotices
            {...{ learnerId, goal }}
            onAct={(action) => (action === "close" ? setClosed(true) : setDialog(action))}
          />
        )}
        {points.length > 0 ? (
          <>
            <Periods unit="points" latest={goal} fetchEarlier={fetchEarlier}>
              {(shown) => <GoalProgress goal={shown} />}
            </Periods>
            <p className="text-sm">
              <strong>{t("effect.title")}</strong> {words.effect(goal)}
            </p>
          </>
        ) : (
          <p className="text-muted">
            {t("noPlay", { phase: goal.phase, baseline: words.term(goal.activity, "baseline") })}
          </p>
        )}
        {changes.length > 0 && (
          <Disclosure title={t("changes", { count: changes.length })}>
            <ol className="space-y-2 text-sm">
              {changes.toReversed().map((change) => (
                <li key={`${change.at} ${change.to}`}>
                  <strong>
                    {when.date(change.at)} · {words.phase({ phase: change.to })}.
                  </strong>{" "}
                  {words.reason(change)}
                </li>
              ))}
            </ol>
          </Disclosure>
        )}
        {earlier.length > 0 && (
          <Disclosure title={t("earlier.title", { count: earlier.length })}>
            <ol className="space-y-2 text-sm">
              {earlier.toReversed().map(({ until, criterion, targetDate }) => (
                <li key={until}>
                  <strong>{t("earlier.until", { date: when.date(until) })}</strong>{" "}
                  {words.statement({ ...goal, criterion })}{" "}
                  {t("due", { date: words.date(targetDate) })}
                </li>
              ))}
            </ol>
          </Disclosure>
        )}
      </div>
      {dialog === "edit" && <EditGoalDialog goal={goal} onClose={onClose} />}
      {dialog === "phase" && <PhaseDialog goal={goal} onClose={onClose} />}
    </Card>
  );
}

function PhaseSteps({ goal }: { goal: Goal }) {
  const t = useTranslations("goals");
  const reached = PHASES.indexOf(goal.phase);
  return (
    <ol aria-label={t("phases")} className="grid grid-cols-4 gap-1.5">
      {PHASES.map((phase, index) => (
        <li
          key={phase}
          aria-current={index === reached ? "step" : undefined}
          className={clsx(
            "min-w-0 whitespace-nowrap text-sm before:mb-1.5 before:block before:h-1.5 before:rounded-full max-sm:text-[0.7rem]",
            index <= reached ? "before:bg-primary" : "before:bg-sunken",
            index === reached ? "font-bold text-primary" : "text-muted",
          )}
        >
          {t(`phase.${phase}`)}
          {index === reached && goal.held && <span className="block font-normal">{t("held")}</span>}
        </li>
      ))}
    </ol>
  );
}

/**
 * A form saves against the goal as it was when the form opened, whatever has been fetched since.
 * Once the clinician has been told of a colleague's change, saving again is their choice.
 */
function useSeenGoal(goal: Goal, done: string, onSuccess: () => void) {
  const client = useQueryClient();
  const { list } = useTRPC().goals;
  const [opened, setOpened] = useState<Goal | null>(goal);
  async function onError(error: unknown) {
    if (failureCode(error) !== "CONFLICT") return;
    await client.invalidateQueries(list.queryFilter());
    setOpened(null);
  }
  return { seen: asSeen(opened ?? goal), options: { done, onError, onSuccess } };
}

const editable = goalEditInput.pick({ criterion: true, targetDate: true });

function EditGoalDialog({ goal, onClose }: { goal: Goal; onClose(): void }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const { seen, options } = useSeenGoal(goal, t("done.edited"), onClose);
  const draft = useDraft(editable, { criterion: goal.criterion, targetDate: goal.targetDate });
  const save = useSave(useTRPC().goals.edit, options);
  const { value: criterion, onChange } = draft.field("criterion");
  const edited = { measure: goal.measure, criterion };
  const now = { statement: words.statement(goal), date: words.date(goal.targetDate) };

  return (
    <FormDialog
      title={t("form.editTitle")}
      description={t("form.now", now)}
      submitLabel={t("form.save")}
      saving={save}
      onSubmit={() => draft.submit((values) => save.mutate({ ...seen, ...values }))}
      onClose={onClose}
    >
      <div className="space-y-4">
        <CriterionFields goal={edited} onChange={onChange} date={draft.field("targetDate")}>
          <Obstacles obstacles={obstaclesTo(edited, goal.assigned)} />
          <p className="text-muted text-sm">{t("form.fromNow")}</p>
        </CriterionFields>
      </div>
    </FormDialog>
  );
}

const choice = phaseInput.pick({ phase: true, hold: true, reason: true });

function PhaseDialog({ goal, onClose }: { goal: Goal; onClose(): void }) {
  const t = useTranslations("goals");
  const { seen, options } = useSeenGoal(goal, t("done.phase"), onClose);
  const draft = useDraft(choice, { phase: goal.phase, hold: goal.held, reason: "" });
  const save = useSave(useTRPC().goals.choosePhase, options);
  const hold = draft.field("hold");

  return (
    <FormDialog
      title={t("overrule.title")}
      description={t("overrule.now", { phase: t(`phase.${goal.phase}`) })}
      submitLabel={t("overrule.submit")}
      saving={save}
      onSubmit={() => draft.submit((values) => save.mutate({ ...seen, ...values }))}
      onClose={onClose}
    >
      <div className="space-y-4">
        <RadioGroup
          {...draft.field("phase")}
          label={t("table.phase")}
          options={PHASES.map((value) => ({
            value,
            label: t(`phase.${value}`),
            hint: t(`overrule.plays.${value}`),
          }))}
        />
        <Checkbox
          label={t("overrule.hold")}
          hint={t("overrule.holdHint")}
          isSelected={hold.value}
          onChange={hold.onChange}
        />
        <TextField label={t("overrule.reason")} {...draft.field("reason")} />
      </div>
    </FormDialog>
  );
}
