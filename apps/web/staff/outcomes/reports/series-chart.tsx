import { ChartMark, colourOf, type Shape } from "@/shared/charts/marks";
import { phasesOf } from "@/shared/charts/phases";

export interface Plotted {
  readonly position: number;
  readonly day: string;
  /** Names its condition. Points are joined only while it stays the same. */
  readonly letter: string;
  readonly value: number;
  /** Chance, or a threshold. */
  readonly reference: number | null;
  readonly shape: Shape;
  readonly small: boolean;
}

interface SeriesChartProps {
  summary: string;
  yLabel: string;
  /** From zero to the top of the axis. */
  ticks: readonly number[];
  formatTick: (tick: number) => string;
  points: readonly Plotted[];
}

export const REFERENCE_DASHES = "5 4";

/** In pixels. */
const PLOT = { top: 26, bottom: 146, height: 172 };
const MOST_DATES = 4;
/** Of the plot's width. A narrower phase has no room for its letter. */
const LETTER_SHARE = 0.018;
const CROWD = 60;

/**
 * Laid out in percentages and measuring nothing, so it is right at whatever width the paper has.
 * Marks and dashes tell the series apart without colour.
 */
export function SeriesChart({ summary, yLabel, ticks, formatTick, ...props }: SeriesChartProps) {
  const points = props.points.toSorted((a, b) => a.position - b.position);
  const top = ticks.at(-1) ?? 1;
  const x = (index: number) => `${(100 * (index + 0.5)) / points.length}%`;
  const y = (value: number) => PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top);
  const phases = phasesOf(
    points.map((point, index) => ({
      ...point,
      changes: point.letter === points[index - 1]?.letter ? [] : [point.letter],
    })),
  );
  const step = Math.ceil(points.length / MOST_DATES);
  const fitsPhone = (index: number) => (points.length - 1 - index) % (2 * step) === step;
  const ink = colourOf("independent");

  return (
    <div className="ps-16 pe-2" dir="ltr">
      <svg
        role="img"
        aria-label={summary}
        width="100%"
        height={PLOT.height}
        className="overflow-visible fill-muted text-xs"
      >
        <text transform={`translate(-50 ${y(top / 2)}) rotate(-90)`} textAnchor="middle">
          {yLabel}
        </text>
        {ticks.map((tick) => (
          <g key={tick}>
            <line
              x2="100%"
              y1={y(tick)}
              y2={y(tick)}
              stroke={tick === 0 ? colourOf("phase") : colourOf("grid")}
            />
            <text x={-8} y={y(tick) + 4} textAnchor="end">
              {formatTick(tick)}
            </text>
          </g>
        ))}
        {phases.length > 1 &&
          phases.map(({ from, to, first }) => (
            <g key={from}>
              {from > 0 && (
                <line
                  x1={x(from - 0.5)}
                  x2={x(from - 0.5)}
                  y1={PLOT.top - 8}
                  y2={PLOT.bottom}
                  stroke={colourOf("phase")}
                  strokeWidth={0.75}
                />
              )}
              {(to - from + 1) / points.length >= LETTER_SHARE && (
                <text
                  x={x((from + to) / 2)}
                  y={12}
                  textAnchor="middle"
                  className="fill-ink font-bold"
                >
                  {first.letter}
                </text>
              )}
            </g>
          ))}
        {points.map(({ position, letter, value, reference, day }, index) => {
          const next = points[index + 1];
          return (
            <g key={position} strokeWidth={1.5}>
              {reference !== null && (
                <line
                  x1={x(index - 0.5)}
                  x2={x(index + 0.5)}
                  y1={y(reference)}
                  y2={y(reference)}
                  stroke={colourOf("phase")}
                  strokeDasharray={REFERENCE_DASHES}
                />
              )}
              {next?.letter === letter && (
                <line
                  x1={x(index)}
                  x2={x(index + 1)}
                  y1={y(value)}
                  y2={y(next.value)}
                  stroke={ink}
                />
              )}
              {(points.length - 1 - index) % step === 0 && (
                <text
                  x={x(index)}
                  y={PLOT.bottom + 20}
                  textAnchor="middle"
                  className={fitsPhone(index) ? undefined : "max-sm:hidden"}
                >
                  {day}
                </text>
              )}
            </g>
          );
        })}
        {points.map(({ position, value, shape, small }, index) => (
          <svg key={position} aria-hidden x={x(index)} y={y(value)} className="overflow-visible">
            <ChartMark shape={shape} colour={ink} small={small || points.length > CROWD} />
          </svg>
        ))}
      </svg>
    </div>
  );
}
