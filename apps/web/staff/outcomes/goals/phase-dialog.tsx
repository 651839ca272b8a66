import { phaseInput } from "@playpath/clinic/inputs";
import { PHASES } from "@playpath/game-core";
import {
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  Form,
  RadioGroup,
  TextField,
  useToast,
} from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import type { Goal } from "./goal";
import { useSeenGoal } from "./use-seen-goal";

const choice = phaseInput.pick({ phase: true, hold: true, reason: true });

export function PhaseDialog({ goal, onClose }: { goal: Goal; onClose(): void }) {
  const t = useTranslations("goals");
  const common = useTranslations("common");
  const toast = useToast();
  const { seen, onError } = useSeenGoal(goal);
  const draft = useDraft(choice, { phase: goal.phase, hold: goal.held, reason: "" });
  const save = useMutation(
    useTRPC().goals.choosePhase.mutationOptions({
      onError,
      onSuccess() {
        toast({ message: t("done.phase") });
        onClose();
      },
    }),
  );
  const hold = draft.field("hold");

  return (
    <Dialog
      title={t("overrule.title")}
      description={t("overrule.now", { phase: t(`phase.${goal.phase}`) })}
      onClose={onClose}
    >
      <Form
        onSubmit={() => draft.submit((values) => save.mutate({ ...seen, ...values }))}
        className="space-y-4"
      >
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
        <DialogActions>
          <FailureNotice error={save.error} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button type="submit" variant="primary" isPending={save.isPending}>
            {t("overrule.submit")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
