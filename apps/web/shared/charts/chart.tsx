import type { Measure } from "@playpath/game-core";
import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import { type MouseEvent, type ReactNode, useState } from "react";
import { useNumbers } from "@/shared/outcomes/numbers";
import { type Facets, inOneLine } from "@/shared/outcomes/wording";
import { joinsIn, levelsIn, type Phase, phasesOf, positionAt, ticksFor } from "./layout";
import { ChartMark, colourOf, type Look } from "./marks";

/** One series: marks, a line that joins them within each phase, or both. */
export interface Trace<Point> extends Look {
  heightOf(point: Point): number | null;
  /** Drawn level across each point's column, as chance or a threshold is. */
  isReference?: boolean;
  /** Its line passes a point without a value by, instead of breaking there. */
  bridges?: boolean;
  isMarked?(point: Point): boolean;
  isSmall?(point: Point): boolean;
}

/** Leaves out those that would draw nothing, so that the legend does not name them. */
export const drawnIn = <Point,>(points: readonly Point[], traces: readonly Trace<Point>[]) =>
  traces.filter(({ heightOf }) => points.some((point) => heightOf(point) !== null));

/** A measure's own declaration will do for its unit and for which way is better. */
export interface Axis extends Pick<Measure, "unit">, Partial<Pick<Measure, "better">> {
  label: string;
  /** Where the usual ones would not do. They begin at zero. */
  ticks?: readonly number[] | undefined;
}

export interface Changing {
  /** How its conditions differ from those of the point before. Anything here draws a phase line. */
  readonly changes: readonly string[];
}

export interface ChartData<Point> {
  points: readonly Point[];
  /** The first is drawn on top. */
  traces: readonly Trace<Point>[];
  axis: Axis;
  /** Stands for the chart when it cannot be seen. */
  summary: string;
  /** A point's conditions in words, under the names that its `changes` use. */
  facetsOf?(point: Point): Facets;
  /** In a few words, what began a phase. Without it, the facets that changed. */
  changeAt?(first: Point): string;
  /** For phases that are not lettered in order. */
  letterOf?(first: Point): string;
  /** Further entries of the legend. Any that is false is left out. */
  notes?: readonly (string | false)[];
}

/** Heights are in pixels. The smallest has no room to name its axis of dates. */
const SIZES = {
  screen: { height: 272, below: 46, dates: 8 },
  paper: { height: 224, below: 46, dates: 8 },
  strip: { height: 176, below: 24, dates: 4 },
};
const ABOVE = 26;
/** Keeps the marks at either end of the scale clear of the frame. */
const PADDING = 10;
/** With more points than this, marks of full size would touch. */
const CROWDED = 45;
/** About how many characters fit across the chart. A narrow phase has only its letter, or nothing. */
const CHARACTERS_ACROSS = 55;
const FRAME = "var(--color-line-strong)";

interface ChartProps<Point> extends ChartData<Point> {
  dayOf(point: NoInfer<Point>): string;
  size?: keyof typeof SIZES;
  selected?: number;
  onSelect?(position: number): void;
  tooltip?(point: Point): ReactNode;
}

/**
 * Any measure over time. It is laid out in percentages and measures nothing, so it is right at
 * whatever width the screen or the paper has.
 */
export function Chart<Point extends Changing>(props: ChartProps<Point>) {
  const { points, traces, axis, selected, onSelect, tooltip, size = "screen" } = props;
  const t = useTranslations("results.chart");
  const format = useFormatter();
  const { percent } = useNumbers();
  const [hovered, setHovered] = useState<number | null>(null);

  const { height, below, dates } = SIZES[size];
  const floor = height - below;
  const phases = phasesOf(points);
  const drawn = traces.map((trace) => ({ ...trace, values: points.map(trace.heightOf) })).reverse();
  const highest = Math.max(0, ...drawn.flatMap(({ values }) => values.map((one) => one ?? 0)));
  const ticks = axis.ticks ?? ticksFor(axis.unit, highest);
  const across = (position: number) => (position + 0.5) / points.length;
  const x = (position: number) => `${100 * across(position)}%`;
  const y = (value: number) =>
    floor - PADDING - (value / Math.max(...ticks)) * (floor - ABOVE - 2 * PADDING);
  const upright = (position: number) => ({
    x1: x(position),
    x2: x(position),
    y1: ABOVE,
    y2: floor,
  });
  const step = Math.ceil(points.length / dates);
  const hint = hovered !== null && points[hovered];

  function positionOf({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return positionAt((clientX - left) / width, points.length);
  }

  return (
    <div dir="ltr" className="@container ps-16 pe-2">
      <div className="relative">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the point card's arrows select by keyboard */}
        <svg
          role="img"
          aria-label={props.summary}
          width="100%"
          height={height}
          className={clsx(
            "overflow-visible fill-muted",
            size === "screen" ? "text-[13px]" : "text-xs",
            onSelect && "cursor-pointer",
          )}
          onClick={(event) => onSelect?.(positionOf(event))}
          // Under a finger it would hide the chart, and the tapped point is shown beside that.
          onPointerMove={(event) =>
            setHovered(tooltip && event.pointerType !== "touch" ? positionOf(event) : null)
          }
          onPointerLeave={() => setHovered(null)}
        >
          {selected !== undefined && (
            <rect
              x={x(selected - 0.25)}
              y={ABOVE}
              width={`${50 / points.length}%`}
              height={floor - ABOVE}
              rx={6}
              className="fill-primary-soft opacity-70"
            />
          )}
          {ticks.map((tick) => (
            <g key={tick}>
              <line x2="100%" y1={y(tick)} y2={y(tick)} stroke={colourOf("grid")} />
              <line x1={-5} y1={y(tick)} y2={y(tick)} stroke={FRAME} />
              <text x={-8} y={y(tick) + 4} textAnchor="end">
                {axis.unit === "share" ? percent(tick) : format.number(tick)}
              </text>
            </g>
          ))}
          <line {...upright(-0.5)} stroke={FRAME} />
          <line x2="100%" y1={floor} y2={floor} stroke={FRAME} />
          <text transform={`translate(-52 ${(ABOVE + floor) / 2}) rotate(-90)`} textAnchor="middle">
            {axis.better === "lower" ? t("lowerIsBetter", { label: axis.label }) : axis.label}
          </text>
          {size !== "strip" && (
            <text x="50%" y={height - 6} textAnchor="middle">
              {t("xAxis")}
            </text>
          )}
          {points.map((point, at) => {
            // Counted from the latest, which always has its date.
            const nth = (points.length - 1 - at) / step;
            if (!Number.isInteger(nth)) return null;
            const isAtEdge = across(at) > 0.95;
            return (
              <g key={at} className={clsx(nth % 2 === 1 && points.length > 3 && "@max-md:hidden")}>
                <line {...upright(at)} y1={floor + 5} stroke={FRAME} />
                <text
                  x={x(at)}
                  y={floor + 19}
                  {...(isAtEdge ? { textAnchor: "end", dx: 14 } : { textAnchor: "middle" })}
                >
                  {props.dayOf(point)}
                </text>
              </g>
            );
          })}
          {phases.length > 1 &&
            phases.map((phase) => (
              <g key={phase.from} fill={colourOf("phase")}>
                {phase.from > 0 && (
                  <line {...upright(phase.from - 0.5)} stroke={colourOf("phase")} />
                )}
                <PhaseLabel {...{ phase }} data={props} x={x} />
              </g>
            ))}
          {hint && <line {...upright(hovered)} stroke={colourOf("phase")} opacity={0.25} />}
          {drawn.map(({ values, colour, line, isReference, bridges }, index) => (
            <g
              key={index}
              stroke={colour}
              strokeWidth={2}
              strokeDasharray={line === true ? undefined : line}
            >
              {line &&
                (isReference ? levelsIn(values) : joinsIn(values, phases, bridges)).map(
                  ([from, start, to, end]) => (
                    <line key={from} x1={x(from)} y1={y(start)} x2={x(to)} y2={y(end)} />
                  ),
                )}
            </g>
          ))}
          {drawn.map(({ values, shape, colour, isMarked, isSmall }) =>
            points.map((point, at) => {
              const value = values[at] ?? null;
              if (!shape || value === null || isMarked?.(point) === false) return null;
              const scale = (points.length > CROWDED ? 0.7 : 1) * (isSmall?.(point) ? 0.6 : 1);
              return (
                <svg key={at} aria-hidden x={x(at)} y={y(value)} className="overflow-visible">
                  <ChartMark {...{ shape, colour, scale }} />
                </svg>
              );
            }),
          )}
        </svg>
        {hint && (
          <div
            aria-hidden
            dir="auto"
            style={{
              left: `clamp(-4rem, ${x(hovered)} + ${besides(across(hovered))}, 100% - 16rem)`,
            }}
            className="pointer-events-none absolute top-8 z-10 w-64 space-y-2 rounded-base border border-line-strong bg-card p-3 text-sm"
          >
            {tooltip?.(hint)}
          </div>
        )}
      </div>
    </div>
  );
}

/** The tooltip stands on whichever side of its point has more room. */
const besides = (across: number) => (across > 0.5 ? "-17rem" : "1rem");

interface PhaseLabelProps<Point> {
  data: ChartData<Point>;
  phase: Phase<Point>;
  x(position: number): string;
}

function PhaseLabel<Point extends Changing>({ data, phase, x }: PhaseLabelProps<Point>) {
  const letter = data.letterOf?.(phase.first) ?? phase.letter;
  const changed = Object.entries(data.facetsOf?.(phase.first) ?? {}).filter(([facet]) =>
    phase.first.changes.includes(facet),
  );
  const change = data.changeAt?.(phase.first) ?? inOneLine(Object.fromEntries(changed));
  const room = (CHARACTERS_ACROSS * (phase.to - phase.from + 1)) / data.points.length;
  if (letter.length > room) return null;
  // A letter that names a condition stands over its points. Any other stands where its phase begins.
  const place = data.letterOf
    ? { x: x((phase.from + phase.to) / 2), textAnchor: "middle" as const }
    : { x: x(phase.from - 0.5), dx: -3 };
  return (
    <text {...place} y={ABOVE - 8}>
      <tspan fontWeight={700}>{letter}</tspan>
      {change.length + letter.length < room && (
        <tspan dx={6} className="@max-sm:hidden">
          {change}
        </tspan>
      )}
    </text>
  );
}
