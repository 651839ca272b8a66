import { Dialog, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { Learner } from "@/shared/learners/learner";
import { LearnerForm } from "./learner-form";
import { useDetailsEdit } from "./use-learner-edit";

export function EditLearnerDialog({ learner, onClose }: { learner: Learner; onClose: () => void }) {
  const t = useTranslations();
  const toast = useToast();
  const {
    id: learnerId,
    firstName,
    lastName,
    reference,
    birthDate,
    language,
    timeZone,
    avatar,
  } = learner;
  const edit = useDetailsEdit(learner);
  const save = useMutation(
    useTRPC().learners.edit.mutationOptions({
      onSuccess(saved, sent) {
        toast({
          message: t(saved.avatar === sent.avatar ? "learners.saved" : "learners.savedButAvatar"),
        });
        onClose();
      },
      onError: edit.onError,
    }),
  );
  return (
    <Dialog
      size="large"
      title={t("learners.edit")}
      description={t("learners.form.privacy")}
      onClose={onClose}
    >
      <LearnerForm
        learnerId={learnerId}
        initial={{ firstName, lastName, reference, birthDate, language, timeZone, avatar }}
        submitLabel={t("common.save")}
        isPending={save.isPending}
        error={edit.unexplained(save.error)}
        edit={edit}
        onSubmit={(details) => {
          const { values, version } = edit.prepare(details);
          save.mutate({ ...values, learnerId, version });
        }}
        onCancel={onClose}
      />
    </Dialog>
  );
}
