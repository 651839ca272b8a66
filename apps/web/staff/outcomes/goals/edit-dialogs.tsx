import { goalEditInput, obstaclesTo, phaseInput } from "@playpath/clinic/inputs";
import { PHASES } from "@playpath/game-core";
import { Checkbox, RadioGroup, TextField } from "@playpath/ui";
import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useDraft, useSave } from "@/shared/forms/form";
import { failureCode } from "@/shared/staff-pages/load-states";
import { CriterionFields } from "./criterion-fields";
import { asSeen, type Goal } from "./goal";
import { Obstacles } from "./goal-notices";
import { useGoalWording } from "./use-goal-wording";

/**
 * A form saves against the goal as it was when the form opened, whatever has been fetched since.
 * Once the clinician has been told of a colleague's change, saving again is their choice.
 */
function useSeenGoal(goal: Goal) {
  const client = useQueryClient();
  const { list } = useTRPC().goals;
  const [opened, setOpened] = useState<Goal | null>(goal);
  return {
    seen: asSeen(opened ?? goal),
    async onError(error: unknown) {
      if (failureCode(error) !== "CONFLICT") return;
      await client.invalidateQueries(list.queryFilter());
      setOpened(null);
    },
  };
}

const editable = goalEditInput.pick({ criterion: true, targetDate: true });

export function EditGoalDialog({ goal, onClose }: { goal: Goal; onClose(): void }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const { seen, onError } = useSeenGoal(goal);
  const draft = useDraft(editable, { criterion: goal.criterion, targetDate: goal.targetDate });
  const save = useSave(useTRPC().goals.edit, {
    done: t("done.edited"),
    onError,
    onSuccess: onClose,
  });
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

export function PhaseDialog({ goal, onClose }: { goal: Goal; onClose(): void }) {
  const t = useTranslations("goals");
  const { seen, onError } = useSeenGoal(goal);
  const draft = useDraft(choice, { phase: goal.phase, hold: goal.held, reason: "" });
  const save = useSave(useTRPC().goals.choosePhase, {
    done: t("done.phase"),
    onError,
    onSuccess: onClose,
  });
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
