import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import {
  CartesianGrid,
  LineChart,
  ReferenceArea,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { type Played, useResultsLearner } from "./learner-context";
import { colourOf } from "./marks";
import { type Phase, positionAt } from "./phases";
import type { Selection } from "./point-card";

const TEXT = { fill: "var(--color-muted)", fontSize: 13 };
const AXIS = { stroke: "var(--color-line-strong)", tick: TEXT };
/** Pixels on either side of the plot. */
const INSET = { left: 66, right: 8 };
/** Each point owns this much of the axis on either side, so that phase lines fall between points. */
export const HALF = 0.5;
/** About how many characters fit across the chart. A narrow phase has only its letter, or nothing. */
const CHARACTERS_ACROSS = 55;

/** What a `Line` inside the chart is given. */
export type Row<Point> = Point & { position: number };

interface PhaseChartProps<Point> extends Selection<Point> {
  /** Stands for the chart when it cannot be seen. */
  summary: string;
  yLabel: string;
  yAxis: Pick<ComponentProps<typeof YAxis>, "domain" | "ticks" | "tickFormatter" | "allowDecimals">;
  phases: readonly Phase<Point>[];
  /** In a few words, what began the phase of which this is the first point. */
  changeAt: (first: Point) => string;
  tooltip: (point: Point) => ReactNode;
  /** The lines. Draw one for each phase, so that none crosses a phase line. */
  children: ReactNode;
}

/** Play sessions are evenly spaced, as on a single-case graph. Load it lazily: recharts is large. */
export function PhaseChart<Point extends Played>(props: PhaseChartProps<Point>) {
  const { points, selected, onSelect, phases } = props;
  const t = useTranslations("results.chart");
  const { when } = useResultsLearner();
  const rows = points.map((point, position) => ({ ...point, position }));
  const dayAt = (position: number) => {
    const point = points[position];
    return point ? when.day(point) : "";
  };

  return (
    <div role="img" aria-label={props.summary} className="h-full">
      <LineChart
        responsive
        accessibilityLayer={false}
        data={rows}
        margin={{ top: 26, right: INSET.right, bottom: 0, left: 0 }}
        style={{ width: "100%", height: "100%", cursor: "pointer" }}
        className="**:shadow-none **:outline-none"
        onClick={(_, { clientX, currentTarget }) => {
          // A tap has no hover before it, so the chart's own idea of the active point is stale.
          const { left, width } = currentTarget.getBoundingClientRect();
          const across = (clientX - left - INSET.left) / (width - INSET.left - INSET.right);
          onSelect(positionAt(across, points.length));
        }}
      >
        <CartesianGrid vertical={false} stroke={colourOf("grid")} />
        <ReferenceArea
          x1={selected - HALF / 2}
          x2={selected + HALF / 2}
          fill="var(--color-primary-soft)"
          fillOpacity={0.7}
          radius={6}
        />
        <XAxis
          {...AXIS}
          type="number"
          dataKey="position"
          domain={[-HALF, points.length - HALF]}
          ticks={rows.map((row) => row.position)}
          tickFormatter={dayAt}
          minTickGap={16}
          height={46}
          label={{ ...TEXT, value: t("xAxis"), position: "insideBottom" }}
        />
        <YAxis
          {...AXIS}
          {...props.yAxis}
          padding={{ top: 10, bottom: 10 }}
          width={INSET.left}
          label={{ ...TEXT, value: props.yLabel, angle: -90, position: "center", dx: -27 }}
        />
        {phases.length > 1 &&
          phases.map(({ letter, from, to, first }) => (
            <ReferenceLine
              key={letter}
              x={from - HALF}
              stroke={from === 0 ? "transparent" : colourOf("phase")}
              strokeWidth={1.5}
              label={
                <PhaseLabel
                  letter={letter}
                  change={props.changeAt(first)}
                  share={(to - from + 1) / rows.length}
                />
              }
            />
          ))}
        {props.children}
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: colourOf("phase"), strokeOpacity: 0.25 }}
          content={({ active, label }) => {
            const point = active && points[Number(label)];
            if (!point) return null;
            // Under a finger it would hide the chart, and the tapped point is shown beside that.
            return (
              <div className="pointer-coarse:hidden w-64 space-y-2 rounded-base border border-line-strong bg-card p-3 text-sm">
                <p className="font-semibold">{when.moment(point)}</p>
                {props.tooltip(point)}
              </div>
            );
          }}
        />
      </LineChart>
    </div>
  );
}

interface PhaseLabelProps {
  letter: string;
  change: string;
  share: number;
  /** The phase line's box, which the chart supplies. */
  viewBox?: { x: number; y: number };
}

function PhaseLabel({ letter, change, share, viewBox }: PhaseLabelProps) {
  if (letter.length > share * CHARACTERS_ACROSS) return null;
  return (
    <text x={viewBox?.x} y={viewBox?.y} dx={-3} dy={-8} fontSize={13} fill={colourOf("phase")}>
      <tspan fontWeight={700}>{letter}</tspan>
      {change.length + letter.length < share * CHARACTERS_ACROSS && (
        <tspan dx={6} className="max-sm:hidden">
          {change}
        </tspan>
      )}
    </text>
  );
}
