import { Card } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { Learner } from "@/shared/learners/learner";
import { ExportButton } from "./export-dialog";

export function ExportCard({ learner }: { learner: Learner }) {
  const t = useTranslations("exports.card");
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={<ExportButton learnerIds={[learner.id]} timeZone={learner.timeZone} />}
    />
  );
}
