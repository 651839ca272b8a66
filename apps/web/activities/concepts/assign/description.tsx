import { type ConceptSettings, isExcluded, levelsOf } from "@playpath/game-core/language";
import { Notice } from "@playpath/ui";
import clsx from "clsx";
import { Ban } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { Picture, useLibrary } from "@/shared/content/library";
import { useNeeds } from "@/shared/learners/learner";
import type { AssignmentDescription } from "@/shared/staff-activity";

function useTargets({ targets }: ConceptSettings) {
  const concepts = useLibrary().data?.concepts;
  return targets.map((key) => {
    const concept = concepts?.find((each) => each.key === key);
    return { key, label: concept?.label ?? key, sha256: concept?.pictures[0]?.sha256 };
  });
}

export function useConceptDescription(stored: object): AssignmentDescription {
  const t = useTranslations("assignConcepts");
  const games = useTranslations("gameTemplates");
  const format = useFormatter();
  const settings = stored as ConceptSettings;
  const { template, trials, fieldSize, instructionForm } = settings;
  const targets = useTargets(settings);
  return {
    title: games(`${template}.name`),
    subject: format.list(targets.map(({ label }) => label)),
    facts: [
      t("facts.trials", { count: trials }),
      fieldSize === null ? [] : t("settings.cards", { count: fieldSize }),
      instructionForm === "spoken" ? [] : t(`settings.forms.${instructionForm}`),
      targets.length > 1 ? [] : t("facts.practice"),
    ].flat(),
    levels: levelsOf(settings).map((level) =>
      t("facts.level", {
        cards: level.fieldSize,
        pictures: level.roles.length,
        similar: `${level.sameCategory}`,
      }),
    ),
  };
}

export function ConceptThumbnail({ settings }: { settings: object }) {
  const shown = useTargets(settings as ConceptSettings).slice(0, 2);
  return (
    <div
      className={clsx(
        "grid h-14 w-20 place-items-center rounded-base bg-paper px-1 sm:w-24",
        shown.length > 1 && "grid-cols-2",
      )}
    >
      {shown.map(({ key, sha256 }) => (
        <Picture key={key} sha256={sha256} className="w-full max-w-12" />
      ))}
    </div>
  );
}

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
