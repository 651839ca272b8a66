import { MEASURES } from "@playpath/clinic/inputs";
import { useTranslations } from "next-intl";
import { Line, ReferenceLine } from "recharts";
import { ChartMark, colourOf } from "@/features/results/marks";
import { PhaseChart, type Row } from "@/features/results/phase-chart";
import { phasesOf } from "@/features/results/phases";
import type { Selection } from "@/features/results/point-card";
import { canCount, type Goal, type GoalPoint } from "./goal";
import { useChangeWording } from "./use-change-wording";
import { useGoalWording } from "./use-goal-wording";

export function GoalPlot({ goal, ...selection }: Selection<GoalPoint> & { goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const changeAt = useChangeWording(goal);
  const { points } = selection;
  const phases = phasesOf(points);
  const line = (key: "value" | "chance", { from, to }: (typeof phases)[number]) => ({
    dataKey: (row: Row<GoalPoint>) =>
      row.position >= from && row.position <= to ? row[key] : null,
    isAnimationActive: false,
    activeDot: false,
  });
  return (
    <PhaseChart
      {...selection}
      phases={phases}
      summary={t("chart.summary", { measure: words.measure(goal), count: points.length })}
      yLabel={t(`axis.${goal.measure}`)}
      yAxis={
        MEASURES[goal.measure].unit === "share"
          ? { domain: [0, 1], ticks: [0, 0.2, 0.4, 0.6, 0.8, 1], tickFormatter: words.percent }
          : { domain: [0, "auto"] }
      }
      changeAt={changeAt}
      tooltip={(point) => (
        <>
          <p>{words.point(goal, point)}</p>
          <p className="text-muted">{words.verdict(point)}</p>
        </>
      )}
    >
      <ReferenceLine
        y={goal.criterion.target}
        ifOverflow="extendDomain"
        stroke={colourOf("goal")}
        strokeWidth={2}
        strokeDasharray="8 4"
      />
      {phases.map((phase) => (
        <Line
          key={`chance ${phase.letter}`}
          {...line("chance", phase)}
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
          {...line("value", phase)}
          stroke={colourOf("independent")}
          strokeWidth={2}
          dot={({ cx, cy, index }) => {
            const point = points[index];
            if (cx == null || cy == null || !point) return null;
            const shape = canCount(point) ? "disc" : "diamond";
            return <ChartMark shape={shape} colour={colourOf("independent")} x={cx} y={cy} />;
          }}
        />
      ))}
    </PhaseChart>
  );
}
