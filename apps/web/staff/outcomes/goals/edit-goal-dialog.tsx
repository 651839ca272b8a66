import { goalEditInput, obstaclesTo } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, Form, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { CriterionFields } from "./criterion-fields";
import type { Goal } from "./goal";
import { Obstacles } from "./goal-notices";
import { useGoalWording } from "./use-goal-wording";
import { useSeenGoal } from "./use-seen-goal";

const editable = goalEditInput.pick({ criterion: true, targetDate: true });

export function EditGoalDialog({ goal, onClose }: { goal: Goal; onClose(): void }) {
  const t = useTranslations("goals");
  const common = useTranslations("common");
  const words = useGoalWording();
  const toast = useToast();
  const { seen, onError } = useSeenGoal(goal);
  const draft = useDraft(editable, { criterion: goal.criterion, targetDate: goal.targetDate });
  const save = useMutation(
    useTRPC().goals.edit.mutationOptions({
      onError,
      onSuccess() {
        toast({ message: t("done.edited") });
        onClose();
      },
    }),
  );
  const { value: criterion, onChange } = draft.field("criterion");
  const edited = { measure: goal.measure, criterion };
  const now = { statement: words.statement(goal), date: words.date(goal.targetDate) };

  return (
    <Dialog title={t("form.editTitle")} description={t("form.now", now)} onClose={onClose}>
      <Form
        onSubmit={() => draft.submit((values) => save.mutate({ ...seen, ...values }))}
        className="space-y-4"
      >
        <CriterionFields goal={edited} onChange={onChange} date={draft.field("targetDate")}>
          <Obstacles obstacles={obstaclesTo(edited, goal.assigned)} />
          <p className="text-muted text-sm">{t("form.fromNow")}</p>
        </CriterionFields>
        <DialogActions>
          <FailureNotice error={save.error} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button type="submit" variant="primary" isPending={save.isPending}>
            {t("form.save")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
