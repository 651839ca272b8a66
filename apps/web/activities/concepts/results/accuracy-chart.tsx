import { useTranslations } from "next-intl";
import { Line, ReferenceLine } from "recharts";
import { colourOf } from "@/shared/charts/marks";
import { HALF, PhaseChart, type Row } from "@/shared/charts/phase-chart";
import { phasesOf } from "@/shared/charts/phases";
import type { Selection } from "@/shared/charts/point-card";
import { FEW_TRIALS } from "@/shared/charts/whole-play";
import { AccuracyFigures, Caveats } from "./accuracy-figures";
import type { Point } from "./figures";
import { useFacets } from "./phase-key";
import { DASHES, SeriesMark } from "./series-mark";
import { useWording } from "./use-wording";

export function AccuracyChart(selection: Selection<Point>) {
  const t = useTranslations("results.chart");
  const words = useWording();
  const facetsOf = useFacets();
  const { points } = selection;
  const phases = phasesOf(points);
  return (
    <PhaseChart
      {...selection}
      phases={phases}
      summary={t("summary", { count: points.length })}
      yLabel={t("yAxis")}
      yAxis={{ domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormatter: words.percent }}
      changeAt={(first) => first.changes.map((change) => facetsOf(first)[change]).join(" · ")}
      tooltip={(point) => (
        <>
          <AccuracyFigures figures={point} />
          <p className="text-muted">{words.condition(point.condition)}</p>
          <Caveats of={point} />
        </>
      )}
    >
      {phases.map(({ letter, from, to, first }) => (
        <ReferenceLine
          key={letter}
          segment={[
            { x: from - HALF, y: first.chance },
            { x: to + HALF, y: first.chance },
          ]}
          stroke={colourOf("chance")}
          strokeWidth={2}
          strokeDasharray={DASHES.chance}
        />
      ))}
      {(["prompted", "independent"] as const).flatMap((series) =>
        phases.map(({ letter, from, to }) => (
          <Line
            key={series + letter}
            dataKey={(row: Row<Point>) =>
              row.position >= from && row.position <= to ? row[`${series}Accuracy`] : null
            }
            stroke={colourOf(series)}
            strokeWidth={2}
            strokeDasharray={DASHES[series]}
            isAnimationActive={false}
            activeDot={false}
            dot={({ cx, cy, index }) => {
              const small = (points[index]?.firstAttempts ?? 0) < FEW_TRIALS;
              if (cx == null || cy == null) return null;
              return <SeriesMark series={series} x={cx} y={cy} small={small} />;
            }}
          />
        )),
      )}
    </PhaseChart>
  );
}
