import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import type { Learner } from "@/shared/learners/learner";
import { DetailsDialog } from "./learner-form";
import { useDetailsEdit } from "./use-learner-edit";

export function EditLearnerDialog({ learner, onClose }: { learner: Learner; onClose: () => void }) {
  const t = useTranslations();
  const learnerId = learner.id;
  const { firstName, lastName, reference, birthDate, language, timeZone, avatar } = learner;
  const edit = useDetailsEdit(learner);
  const save = useSave(useTRPC().learners.edit, {
    done: (saved, sent) =>
      t(saved.avatar === sent.avatar ? "learners.saved" : "learners.savedButAvatar"),
    onSuccess: onClose,
    edit,
  });
  return (
    <DetailsDialog
      title={t("learners.edit")}
      learnerId={learnerId}
      initial={{ firstName, lastName, reference, birthDate, language, timeZone, avatar }}
      submitLabel={t("common.save")}
      saving={save}
      edit={edit}
      onSubmit={(details) => {
        const { values, version } = edit.prepare(details);
        save.mutate({ ...values, learnerId, version });
      }}
      onClose={onClose}
    />
  );
}
