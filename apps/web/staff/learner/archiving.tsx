import { Notice } from "@playpath/ui";
import { Archive } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { pressTo, useAction } from "@/shared/forms/form";
import type { Learner } from "@/shared/learners/learner";
import { useClinicTime } from "@/shared/staff-pages/profile";

/** Archives or restores learners, and offers to undo it. */
export function useArchiving(onDone?: () => void) {
  const t = useTranslations("caseload.archive");
  return useAction(useTRPC().caseload.setArchived, {
    done: ({ length: count }, { archived }) => t(archived ? "done" : "restored", { count }),
    undo: (learnerIds, { archived }) =>
      learnerIds.length > 0 ? { learnerIds, archived: !archived } : undefined,
    onSuccess: onDone,
  });
}

export function ArchivedNotice({ learner }: { learner: Learner }) {
  const t = useTranslations("caseload.archive");
  const { date } = useClinicTime();
  const archiving = useArchiving();
  if (!learner.archivedAt) return null;
  return (
    <Notice
      tone="attention"
      icon={Archive}
      title={t("since", { date: date(learner.archivedAt, "long") })}
      button={{
        label: t("restore"),
        ...pressTo(archiving, { learnerIds: [learner.id], archived: false }),
      }}
    >
      {t("meaning")}
    </Notice>
  );
}
