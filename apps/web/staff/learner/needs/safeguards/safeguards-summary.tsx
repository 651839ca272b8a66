import { Button, Card } from "@playpath/ui";
import { ShieldCheck } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { categoryName } from "@/shared/content/category-name";
import { useConceptLabel } from "@/shared/content/library";
import type { Needs } from "@/shared/learners/use-needs";
import { Fact, Facts } from "../facts";
import { SafeguardsDialog } from "./safeguards-dialog";

interface SafeguardsSummaryProps {
  learnerId: string;
  needs: Needs;
}

export function SafeguardsSummary({ learnerId, needs }: SafeguardsSummaryProps) {
  const t = useTranslations("needs.safeguards");
  const format = useFormatter();
  const labelOf = useConceptLabel();
  const [editing, setEditing] = useState(false);
  const { excludedCategories, excludedConcepts, precaution, offlineDays } = needs.safeguards;
  const excluded = [
    ...excludedCategories.map((key) => t("wholeCategory", { category: categoryName(key) })),
    ...excludedConcepts.map(labelOf),
  ];
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        <Button icon={ShieldCheck} onPress={() => setEditing(true)}>
          {t("edit")}
        </Button>
      }
    >
      <Facts>
        <Fact term={t("precaution")}>{precaution ? <bdi>{precaution}</bdi> : t("none")}</Fact>
        <Fact term={t("excluded")}>{format.list(excluded) || t("nothing")}</Fact>
        <Fact term={t("offline")}>{t("days", { count: offlineDays })}</Fact>
      </Facts>
      {editing && (
        <SafeguardsDialog learnerId={learnerId} needs={needs} onClose={() => setEditing(false)} />
      )}
    </Card>
  );
}
