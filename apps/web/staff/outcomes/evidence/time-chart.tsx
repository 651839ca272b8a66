import type { ComponentProps } from "react";
import { Line } from "recharts";
import { ChartMark } from "@/shared/charts/marks";
import { PhaseChart, type Row } from "@/shared/charts/phase-chart";
import { phasesOf } from "@/shared/charts/phases";
import type { Point } from "./evidence";
import type { Trace } from "./trace";

type TimeChartProps = Omit<ComponentProps<typeof PhaseChart<Point>>, "phases" | "children"> & {
  traces: readonly Trace[];
};

export function TimeChart({ traces, ...chart }: TimeChartProps) {
  const phases = phasesOf(chart.points);
  return (
    <PhaseChart {...chart} phases={phases}>
      {traces.flatMap(({ label, shape, colour, line, heightOf }) =>
        phases.map(({ letter, from, to }) => (
          <Line
            key={label + letter}
            dataKey={(row: Row<Point>) =>
              row.position >= from && row.position <= to ? heightOf(row) : null
            }
            stroke={colour}
            strokeWidth={2}
            strokeDasharray={line === true ? "" : line}
            isAnimationActive={false}
            activeDot={false}
            dot={({ cx, cy, index }) => {
              const point = chart.points[index];
              // Marks for help that was not needed would only pile up along the axis.
              const needless = point && heightOf(point) === 0 && line !== true;
              if (cx == null || cy == null || needless) return null;
              return <ChartMark shape={shape ?? "dash"} colour={colour} x={cx} y={cy} />;
            }}
          />
        )),
      )}
    </PhaseChart>
  );
}
