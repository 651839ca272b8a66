import type { AvatarName } from "@playpath/game-core";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { useProfile } from "@/shared/staff-pages/profile";
import { DetailsDialog } from "@/staff/learner/learner-form";

export function AddLearnerDialog({ avatar, onClose }: { avatar: AvatarName; onClose: () => void }) {
  const t = useTranslations("learners");
  const router = useRouter();
  const { timeZone } = useProfile().clinic;
  const { language } = new Intl.Locale(useLocale());
  const add = useSave(useTRPC().learners.add, {
    onSuccess: ({ id }) => router.push(learnerPath(id, "program")),
    staysPending: true,
  });
  return (
    <DetailsDialog
      title={t("add")}
      initial={{ firstName: "", lastName: "", reference: "", language, timeZone, avatar }}
      submitLabel={t("form.submit")}
      saving={add}
      onSubmit={add.mutate}
      onClose={onClose}
    />
  );
}
