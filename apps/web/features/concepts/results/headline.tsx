import type { ConceptSettings } from "@playpath/game-core/concepts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useConceptDescription } from "../assign/description";
import { type Communication, isErrorless, type Point } from "./figures";
import { useWording } from "./use-wording";

function Lines({ figure, unit, note }: { figure: string; unit?: string; note: string }) {
  return (
    <>
      <span className="block text-ink">
        <span className="font-bold text-xl">{figure}</span>{" "}
        <span className="font-normal text-sm">{unit}</span>
      </span>{" "}
      <span className="block font-normal text-muted text-xs">{note}</span>
    </>
  );
}

export function AccuracyHeadline({ point }: { point: Point }) {
  const t = useTranslations("results.headline");
  const words = useWording();
  const { level, task } = point.condition;
  return (
    <Lines
      figure={words.outOf(point.independent, point.firstAttempts)}
      unit={t(isErrorless(point) ? "errorless" : "independent")}
      note={t("conditions", { task, level, chance: words.percent(point.chance) })}
    />
  );
}

export function CommunicationHeadline({ point }: { point: Communication }) {
  const t = useTranslations("results.headline");
  return (
    <Lines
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
  const t = useTranslations("results");
  const { title, subject } = useConceptDescription(settings);
  return (
    <span className="self-start py-2">
      <span className="block">
        {title} {removed && t("removed")}
      </span>{" "}
      <span className="mb-1 block max-w-44 truncate font-normal text-muted text-sm">{subject}</span>{" "}
      {children ?? <span className="block py-1 font-normal text-sm">{t("headline.none")}</span>}
    </span>
  );
}
