import { Dialog, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/features/api/trpc";
import { LearnerForm } from "./learner-form";
import type { Learner } from "./learner-gate";

export function EditLearnerDialog({ learner, onClose }: { learner: Learner; onClose: () => void }) {
  const t = useTranslations();
  const toast = useToast();
  const edit = useMutation(
    useTRPC().learners.edit.mutationOptions({
      onSuccess() {
        toast({ message: t("learners.saved") });
        onClose();
      },
    }),
  );
  return (
    <Dialog
      size="large"
      title={t("learners.edit")}
      description={t("learners.form.privacy")}
      closeLabel={t("common.close")}
      onClose={onClose}
    >
      <LearnerForm
        initial={learner}
        submitLabel={t("common.save")}
        isPending={edit.isPending}
        error={edit.error}
        onSubmit={(details) => edit.mutate({ ...details, learnerId: learner.id })}
        onCancel={onClose}
      />
    </Dialog>
  );
}
