import { SHORTEST_RATED_MS } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { colourOf, Legend, Swatch } from "@/shared/charts/marks";
import { goalLines, kindOf, type Measure, ROUND_KINDS, type Round } from "./figures";

export const ROUND_MARKS = {
  finished: { shape: "disc", colour: colourOf("independent") },
  stopped: { shape: "triangle", colour: colourOf("prompted") },
  keys: { shape: "square", colour: colourOf("phase") },
  stoppedKeys: { shape: "cross", colour: colourOf("phase") },
} as const;

export const GOAL_DASHES = "6 4";

export function RoundLegend({ rounds, measure }: { rounds: readonly Round[]; measure: Measure }) {
  const t = useTranslations("walkResults");
  const drawn = rounds.filter((round) => round[measure] !== null).map(kindOf);
  return (
    <Legend>
      {ROUND_KINDS.filter((kind) => drawn.includes(kind)).map((kind) => (
        <li key={kind}>
          <Swatch {...ROUND_MARKS[kind]} />
          {t(`kind.${kind}`)}
        </li>
      ))}
      {goalLines(rounds, measure).length > 0 && (
        <li>
          <Swatch colour={colourOf("goal")} line={GOAL_DASHES} />
          {t(`chart.goal.${measure}`)}
        </li>
      )}
      {drawn.length < rounds.length && (
        <li className="text-muted">{t("chart.unrated", { seconds: SHORTEST_RATED_MS / 1000 })}</li>
      )}
    </Legend>
  );
}
