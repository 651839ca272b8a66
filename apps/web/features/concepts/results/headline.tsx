import type { ConceptSettings } from "@playpath/game-core/concepts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AssignmentTab, Headline } from "@/features/results/headline";
import { useConceptDescription } from "../assign/description";
import { type Communication, isErrorless, type Point } from "./figures";
import { useWording } from "./use-wording";

export function AccuracyHeadline({ point }: { point: Point }) {
  const t = useTranslations("results.headline");
  const words = useWording();
  const { level, task } = point.condition;
  return (
    <Headline
      figure={words.outOf(point.independent, point.firstAttempts)}
      unit={t(isErrorless(point) ? "errorless" : "independent")}
      note={t("conditions", { task, level, chance: words.percent(point.chance) })}
    />
  );
}

export function CommunicationHeadline({ point }: { point: Communication }) {
  const t = useTranslations("results.headline");
  return (
    <Headline
      figure={t("acts", { count: point.acts })}
      note={t("opportunities", { count: point.opportunities })}
    />
  );
}

interface GameTabProps {
  settings: ConceptSettings;
  removed: boolean;
  /** The latest figure, if there is one. */
  children?: ReactNode;
}

export function GameTab({ settings, removed, children }: GameTabProps) {
  const { title, subject } = useConceptDescription(settings);
  return <AssignmentTab {...{ title, subject, removed }}>{children}</AssignmentTab>;
}
