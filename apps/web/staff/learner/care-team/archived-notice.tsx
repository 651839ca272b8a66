import { Button, Notice } from "@playpath/ui";
import { Archive } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Learner } from "@/shared/learners/learner";
import { useClinicTime } from "@/shared/staff-pages/clinic-time";
import { useArchiving } from "./use-archiving";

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
      action={
        <Button
          size="small"
          isPending={archiving.isPending}
          onPress={() => archiving.mutate({ learnerIds: [learner.id], archived: false })}
        >
          {t("restore")}
        </Button>
      }
    >
      {t("meaning")}
    </Notice>
  );
}
