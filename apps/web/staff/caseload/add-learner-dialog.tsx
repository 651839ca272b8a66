import type { AvatarName } from "@playpath/game-core";
import { Dialog } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { useProfile } from "@/shared/staff-pages/profile";
import { LearnerForm } from "@/staff/learner/learner-form";

export function AddLearnerDialog({ avatar, onClose }: { avatar: AvatarName; onClose: () => void }) {
  const t = useTranslations();
  const router = useRouter();
  const { timeZone } = useProfile().clinic;
  const { language } = new Intl.Locale(useLocale());
  const add = useMutation(
    useTRPC().learners.add.mutationOptions({
      onSuccess: ({ id }) => router.push(learnerPath(id, "program")),
    }),
  );
  return (
    <Dialog
      size="large"
      title={t("learners.add")}
      description={t("learners.form.privacy")}
      onClose={onClose}
    >
      <LearnerForm
        initial={{ firstName: "", lastName: "", reference: "", language, timeZone, avatar }}
        submitLabel={t("learners.form.submit")}
        isPending={add.isPending || add.isSuccess}
        error={add.error}
        onSubmit={add.mutate}
        onCancel={onClose}
      />
    </Dialog>
  );
}
