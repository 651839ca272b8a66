import { useTranslations } from "next-intl";
import { Line } from "recharts";
import { ChartMark } from "@/shared/charts/marks";
import { PhaseChart, type Row } from "@/shared/charts/phase-chart";
import { phasesOf } from "@/shared/charts/phases";
import type { Selection } from "@/shared/charts/point-card";
import { FEW_TRIALS } from "@/shared/charts/whole-play";
import { MEASURES, type Measure, type Point, SERIES } from "./figures";
import { PointFigures } from "./point-figures";
import { useWording } from "./use-wording";

export function MeasureChart({ measure, ...selection }: Selection<Point> & { measure: Measure }) {
  const t = useTranslations("setResults");
  const words = useWording();
  const { points } = selection;
  const phases = phasesOf(points);
  return (
    <PhaseChart
      {...selection}
      phases={phases}
      summary={t("summary", { measure, count: points.length })}
      yLabel={t(`axis.${measure}`)}
      yAxis={
        measure === "accuracy"
          ? { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormatter: words.percent }
          : { domain: [0, measure === "hints" ? 2 : "auto"] }
      }
      changeAt={(first) => {
        const facets = words.facets(first);
        return first.changes.map((change) => facets[change]).join(" · ") || facets.rung;
      }}
      tooltip={(point) => (
        <>
          <PointFigures of={point} />
          <p className="text-muted">{words.condition(point)}</p>
        </>
      )}
    >
      {MEASURES[measure].toReversed().flatMap((series) => {
        const { shape, colour, line } = SERIES[series];
        return phases.map(({ letter, from, to }) => (
          <Line
            key={series + letter}
            dataKey={(row: Row<Point>) =>
              row.position >= from && row.position <= to ? row[series] : null
            }
            stroke={colour}
            strokeWidth={2}
            strokeDasharray={line === true ? "" : line}
            isAnimationActive={false}
            activeDot={false}
            dot={({ cx, cy, index }) => {
              if (cx == null || cy == null) return null;
              const small = (points[index]?.firstAttempts ?? 0) < FEW_TRIALS;
              return <ChartMark {...{ shape, colour, small }} x={cx} y={cy} />;
            }}
          />
        ));
      })}
    </PhaseChart>
  );
}
