export type Series = "independent" | "prompted";

export const colourOf = (name: Series | "chance" | "phase" | "grid") =>
  `var(--color-chart-${name})`;

export const DASHES = { independent: undefined, prompted: "6 4", chance: "2 4" };

/** A point from fewer first attempts than this gets a small mark: one trial moves it a long way. */
export const FEW_TRIALS = 5;

interface SeriesMarkProps {
  series: Series;
  x: number;
  y: number;
  small?: boolean;
}

/** The diamond is the larger, so that it still shows behind a disc of the same value. */
export function SeriesMark({ series, x, y, small }: SeriesMarkProps) {
  const transform = `translate(${x} ${y}) scale(${small ? 0.6 : 1})`;
  return series === "independent" ? (
    <circle transform={transform} r={5} fill={colourOf(series)} />
  ) : (
    <path
      transform={transform}
      d="M0-7 7 0 0 7-7 0Z"
      fill="var(--color-card)"
      stroke={colourOf(series)}
      strokeWidth={2}
    />
  );
}

export function SeriesKey({ series }: { series: Series | "chance" }) {
  return (
    <svg aria-hidden width={28} height={18} className="shrink-0">
      <path
        d="M0 9H28"
        stroke={colourOf(series)}
        strokeWidth={2}
        strokeDasharray={DASHES[series]}
      />
      {series !== "chance" && <SeriesMark series={series} x={14} y={9} />}
    </svg>
  );
}
