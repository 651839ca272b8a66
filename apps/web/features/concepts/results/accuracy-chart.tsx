import { useTranslations } from "next-intl";
import {
  CartesianGrid,
  Line,
  LineChart,
  ReferenceArea,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { AccuracyFigures, Caveats } from "./accuracy-figures";
import type { Point } from "./figures";
import { PhaseLabel } from "./phase-key";
import { useSubject } from "./results-context";
import { phasesOf, positionAt } from "./series";
import { colourOf, DASHES, FEW_TRIALS, SeriesMark } from "./series-mark";
import { useWording } from "./use-wording";

const TEXT = { fill: "var(--color-muted)", fontSize: 13 };
const AXIS = { stroke: "var(--color-line-strong)", tick: TEXT };
/** Pixels on either side of the plot. */
const INSET = { left: 66, right: 8 };
/** Each point owns this much of the axis on either side, so that phase lines fall between points. */
const HALF = 0.5;

interface AccuracyChartProps {
  points: readonly Point[];
  selected: number;
  onSelect: (position: number) => void;
}

/** Play sessions are evenly spaced, as on a single-case graph. */
export function AccuracyChart({ points, selected, onSelect }: AccuracyChartProps) {
  const t = useTranslations("results.chart");
  const words = useWording();
  const { when } = useSubject();
  const phases = phasesOf(points);
  const rows = points.map((point, position) => ({ ...point, position }));
  const dayAt = (position: number) => {
    const point = points[position];
    return point ? when.day(point.startedAt) : "";
  };

  return (
    <div role="img" aria-label={t("summary", { count: points.length })} className="h-full">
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
          domain={[0, 1]}
          ticks={[0, 0.25, 0.5, 0.75, 1]}
          tickFormatter={words.percent}
          padding={{ top: 10, bottom: 10 }}
          width={INSET.left}
          label={{ ...TEXT, value: t("yAxis"), angle: -90, position: "center", dx: -27 }}
        />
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
        {phases.length > 1 &&
          phases.map((phase) => (
            <ReferenceLine
              key={phase.letter}
              x={phase.from - HALF}
              stroke={phase.from === 0 ? "transparent" : colourOf("phase")}
              strokeWidth={1.5}
              label={<PhaseLabel phase={phase} share={(phase.to - phase.from + 1) / rows.length} />}
            />
          ))}
        {(["prompted", "independent"] as const).flatMap((series) =>
          phases.map(({ letter, from, to }) => (
            <Line
              key={series + letter}
              dataKey={(row: (typeof rows)[number]) =>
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
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: colourOf("phase"), strokeOpacity: 0.25 }}
          content={({ active, label }) => {
            const point = active && points[Number(label)];
            return point ? <PointTooltip point={point} /> : null;
          }}
        />
      </LineChart>
    </div>
  );
}

/** Under a finger it would hide the chart, and the tapped point is shown beside that anyway. */
function PointTooltip({ point }: { point: Point }) {
  const words = useWording();
  const { when } = useSubject();
  return (
    <div className="pointer-coarse:hidden w-64 space-y-2 rounded-base border border-line-strong bg-card p-3 text-sm">
      <p className="font-semibold">{when.moment(point.startedAt)}</p>
      <AccuracyFigures figures={point} />
      <p className="text-muted">{words.condition(point.condition)}</p>
      <Caveats of={point} />
    </div>
  );
}
