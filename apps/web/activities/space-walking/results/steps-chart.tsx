import { useTranslations } from "next-intl";
import { Line, ReferenceLine } from "recharts";
import { ChartMark, colourOf } from "@/shared/charts/marks";
import { HALF, PhaseChart, type Row } from "@/shared/charts/phase-chart";
import { phasesOf } from "@/shared/charts/phases";
import type { Selection } from "@/shared/charts/point-card";
import { goalLines, kindOf, type Measure, type Point, usedKeys } from "./figures";
import { Caveats, RoundFigures } from "./round-figures";
import { GOAL_DASHES, ROUND_MARKS } from "./round-marks";
import { useFacets } from "./use-facets";

/** With more rounds than this, marks of full size would touch. */
const CROWDED = 45;
const INTERVALS = 4;

/** From zero, in round numbers, far enough to hold every value. */
function ticksUpTo(highest: number): number[] {
  const interval = Math.max(1, Math.ceil(highest / INTERVALS / 5)) * 5;
  return Array.from({ length: INTERVALS + 1 }, (_, index) => index * interval);
}

export function StepsChart({ measure, ...selection }: Selection<Point> & { measure: Measure }) {
  const t = useTranslations("walkResults.chart");
  const facetsOf = useFacets();
  const { points } = selection;
  const phases = phasesOf(points);
  const goals = goalLines(points, measure);
  const values = [...points.map((point) => point[measure] ?? 0), ...goals.map(({ goal }) => goal)];
  const ticks = ticksUpTo(Math.max(...values));
  const changeAt = (first: Point) =>
    first.changes
      // Movement size comes and goes with the camera, which is then the change worth naming.
      .filter((change) => change !== "reach" || !first.changes.includes("inputs"))
      .map((change) =>
        change === "directions" || change === "reach"
          ? t(`changed.${change}`)
          : facetsOf(first)[change],
      )
      .join(" · ");

  return (
    <PhaseChart
      {...selection}
      phases={phases}
      summary={t("summary", { measure, count: points.length })}
      yLabel={t(measure)}
      yAxis={{ domain: [0, Math.max(...ticks)], ticks }}
      changeAt={changeAt}
      tooltip={(point) => (
        <>
          <RoundFigures round={point} />
          <Caveats round={point} />
        </>
      )}
    >
      {goals.map(({ from, to, goal }) => (
        <ReferenceLine
          key={from}
          segment={[
            { x: from - HALF, y: goal },
            { x: to + HALF, y: goal },
          ]}
          stroke={colourOf("goal")}
          strokeWidth={2}
          strokeDasharray={GOAL_DASHES}
        />
      ))}
      {/* A round that was cut short is no part of the trend, so the line passes it by. */}
      {phases.map(({ letter, from, to, first }) => (
        <Line
          key={letter}
          dataKey={(row: Row<Point>) =>
            row.finished && row.position >= from && row.position <= to ? row[measure] : null
          }
          connectNulls
          stroke={ROUND_MARKS[usedKeys(first.condition) ? "keys" : "finished"].colour}
          strokeWidth={2}
          isAnimationActive={false}
          activeDot={false}
          dot={false}
        />
      ))}
      <Line
        dataKey={measure}
        stroke="none"
        isAnimationActive={false}
        activeDot={false}
        dot={({ cx, cy, index }) => {
          const point = points[index];
          if (!point || cx == null || cy == null) return null;
          const small = points.length > CROWDED;
          return <ChartMark {...ROUND_MARKS[kindOf(point)]} x={cx} y={cy} small={small} />;
        }}
      />
    </PhaseChart>
  );
}
