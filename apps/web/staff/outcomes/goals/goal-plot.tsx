import { isShare } from "@playpath/clinic/inputs";
import { useTranslations } from "next-intl";
import { Line, ReferenceLine } from "recharts";
import { ChartMark, colourOf } from "@/shared/charts/marks";
import { HALF, PhaseChart, type Row } from "@/shared/charts/phase-chart";
import { phasesOf } from "@/shared/charts/phases";
import type { Selection } from "@/shared/charts/point-card";
import { type Goal, type GoalPoint, isFull, isMixed } from "./goal";
import { useChangeWording } from "./use-change-wording";
import { useGoalWording } from "./use-goal-wording";

export function GoalPlot({ goal, ...selection }: Selection<GoalPoint> & { goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const changeAt = useChangeWording();
  const { points } = selection;
  const phases = phasesOf(points);
  const line = (
    of: (point: GoalPoint) => number | null,
    { from, to }: (typeof phases)[number],
  ) => ({
    dataKey: (row: Row<GoalPoint>) => (row.position >= from && row.position <= to ? of(row) : null),
    isAnimationActive: false,
    activeDot: false,
  });
  return (
    <PhaseChart
      {...selection}
      phases={phases}
      summary={t("chart.summary", { measure: words.measure(goal), count: points.length })}
      yLabel={words.term(goal.measure, "axis")}
      yAxis={
        isShare(goal)
          ? { domain: [0, 1], ticks: [0, 0.2, 0.4, 0.6, 0.8, 1], tickFormatter: words.percent }
          : { domain: [0, "auto"] }
      }
      changeAt={changeAt}
      tooltip={(point) => (
        <>
          <p>{words.point(goal, point)}</p>
          <p className="text-muted">{words.verdict(goal, point)}</p>
        </>
      )}
    >
      {phases.map(({ letter, from, to, first: { target: y } }) => (
        <ReferenceLine
          key={`target ${letter}`}
          segment={[
            { x: from - HALF, y },
            { x: to + HALF, y },
          ]}
          ifOverflow="extendDomain"
          stroke={colourOf("goal")}
          strokeWidth={2}
          strokeDasharray="8 4"
        />
      ))}
      <Line
        dataKey={(row: Row<GoalPoint>) => (isMixed(row) ? row.whole.value : null)}
        isAnimationActive={false}
        activeDot={false}
        stroke="none"
        dot={({ cx, cy }) =>
          cx != null &&
          cy != null && <ChartMark shape="ring" colour={colourOf("prompted")} x={cx} y={cy} small />
        }
      />
      {phases.map((phase) => (
        <Line
          key={`chance ${phase.letter}`}
          {...line(({ own }) => own.chance, phase)}
          stroke={colourOf("chance")}
          strokeDasharray="2 4"
          dot={({ cx, cy }) =>
            cx != null &&
            cy != null && (
              <ChartMark shape="cross" colour={colourOf("chance")} x={cx} y={cy} small />
            )
          }
        />
      ))}
      {phases.map((phase) => (
        <Line
          key={phase.letter}
          {...line(({ value }) => value, phase)}
          stroke={colourOf("independent")}
          strokeWidth={2}
          dot={({ cx, cy, index }) => {
            const point = points[index];
            if (cx == null || cy == null || !point) return null;
            const shape = isFull(point) ? "disc" : "diamond";
            return <ChartMark shape={shape} colour={colourOf("independent")} x={cx} y={cy} />;
          }}
        />
      ))}
    </PhaseChart>
  );
}
