import type { ConceptSettings } from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AssignmentTab, Headline } from "@/shared/charts/headline";
import { FEW_TRIALS, levelRange, wholePlayOf } from "@/shared/charts/whole-play";
import { useConceptDescription } from "../assign/description";
import { type Communication, isErrorless, isMatching, type Point } from "./figures";
import { useWording } from "./use-wording";

/** The whole of a play session, from its points. */
export function AccuracyHeadline({ points }: { points: readonly Point[] }) {
  const t = useTranslations("results.headline");
  const words = useWording();
  const [whole] = wholePlayOf(points.map((point) => ({ ...point, level: point.condition.level })));
  if (!whole) return null;
  const facts = { matching: `${points.some(isMatching)}`, chance: words.percent(whole.chance) };
  return (
    <Headline
      figure={words.outOf(whole.independent, whole.firstAttempts)}
      unit={t(points.some(isErrorless) ? "errorless" : "independent")}
      note={t("conditions", { ...facts, ...levelRange(whole) })}
      isShort={whole.firstAttempts < FEW_TRIALS}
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
