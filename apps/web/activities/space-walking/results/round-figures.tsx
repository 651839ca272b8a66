import { LEVELS } from "@playpath/game-core/space-walking";
import { Badge } from "@playpath/ui";
import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { PilotBadge } from "@/shared/charts/play-marks";
import { FigureList } from "@/shared/staff-pages/figure-list";
import { useWalkWording } from "../assign/use-wording";
import type { Round } from "./figures";

export const ROUND_FIGURES = ["steps", "threshold", "rate", "clock"] as const;

export function useRoundWording() {
  const t = useTranslations("walkResults");
  const words = useWalkWording();
  return (round: Round) => ({
    steps: round.steps,
    threshold: round.threshold ?? t("round.none"),
    rate: round.stepsPerMinute === null ? t("round.tooShort") : words.rate(round.stepsPerMinute),
    clock: words.clock(round.clockMs),
    input: words.inputs(round.condition.inputs),
    verdict: t(`verdict.${reasonOf(round)}`),
  });
}

function reasonOf({ verdict, condition }: Round) {
  if (verdict !== "no_threshold") return verdict;
  if (condition.form === "twenty_steps") return "twenty_steps";
  return condition.level === LEVELS.length ? "top_level" : verdict;
}

export function RoundFigures({ round }: { round: Round }) {
  const t = useTranslations("walkResults.round");
  const figures = useRoundWording()(round);
  const names = [...ROUND_FIGURES, "input"] as const;
  return (
    <div className="space-y-2">
      <FigureList rows={names.map((name) => [t(name), figures[name]])} />
      <p className="text-sm">{figures.verdict}</p>
    </div>
  );
}

export function ConcernBadge({ concern }: Pick<Round, "concern">) {
  const t = useTranslations("history.concern.badge");
  if (!concern) return null;
  return (
    <Badge tone="danger" icon={TriangleAlert}>
      {t(concern)}
    </Badge>
  );
}

/** What a reader must know before taking a round's figures at their word. */
export function Caveats({ round }: { round: Round }) {
  const t = useTranslations();
  const { finished, missingEvents, concern, pilot } = round;
  return (
    <span className="flex flex-wrap gap-1 empty:hidden">
      <ConcernBadge concern={concern} />
      {!finished && <Badge tone="attention">{t("walkResults.kind.stopped")}</Badge>}
      {missingEvents > 0 && (
        <Badge tone="attention">{t("history.marks.missing", { count: missingEvents })}</Badge>
      )}
      {pilot && <PilotBadge />}
    </span>
  );
}
