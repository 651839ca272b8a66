import { Button, Notice } from "@playpath/ui";
import { Archive } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { Learner } from "@/shared/learners/learner";
import { useProfile } from "@/shared/staff-pages/profile";
import { useArchiving } from "./use-archiving";

export function ArchivedNotice({ learner }: { learner: Learner }) {
  const t = useTranslations("caseload.archive");
  const format = useFormatter();
  const { timeZone } = useProfile().clinic;
  const archiving = useArchiving();
  if (!learner.archivedAt) return null;
  const date = format.dateTime(new Date(learner.archivedAt), { dateStyle: "long", timeZone });
  return (
    <Notice
      tone="attention"
      icon={Archive}
      title={t("since", { date })}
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
