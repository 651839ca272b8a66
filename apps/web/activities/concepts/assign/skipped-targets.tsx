import { type ConceptSettings, isExcluded } from "@playpath/game-core/language";
import { Notice } from "@playpath/ui";
import { Ban } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useLibrary } from "@/shared/content/library";
import { useNeeds } from "@/shared/learners/use-needs";

interface SkippedTargetsProps {
  learnerId: string;
  settings: object;
  className: string;
}

export function SkippedTargets({ learnerId, settings, className }: SkippedTargetsProps) {
  const t = useTranslations("assignConcepts");
  const format = useFormatter();
  const concepts = useLibrary().data?.concepts ?? [];
  const safeguards = useNeeds(learnerId).data?.safeguards;
  const { targets } = settings as ConceptSettings;
  const skipped = concepts
    .filter((each) => targets.includes(each.key) && safeguards && isExcluded(safeguards, each))
    .map(({ label }) => label);
  if (skipped.length === 0) return null;
  return (
    <Notice tone="attention" icon={Ban} className={className}>
      {t("skipped", { targets: format.list(skipped), count: skipped.length })}
    </Notice>
  );
}
