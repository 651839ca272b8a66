import type { ReactNode } from "react";

export const colourOf = (name: "independent" | "prompted" | "chance" | "goal" | "phase" | "grid") =>
  `var(--color-chart-${name})`;

/** Only the disc is solid. The others are larger, so that they show behind a disc of the same value. */
const OUTLINES = {
  diamond: "M0-7 7 0 0 7-7 0Z",
  square: "M-5-5H5V5H-5Z",
  triangle: "M0-7 7 5H-7Z",
  cross: "M-5-5 5 5M-5 5 5-5",
  wedge: "M0 7 7-5H-7Z",
  ring: "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
  hexagon: "M-7 0-3.5-6H3.5L7 0 3.5 6H-3.5Z",
  plus: "M0-7V7M-7 0H7",
  dash: "M-4 0H4",
};

export type Shape = "disc" | keyof typeof OUTLINES;

interface ChartMarkProps {
  shape: Shape;
  colour: string;
  x?: number;
  y?: number;
  scale?: number;
}

export function ChartMark({ shape, colour, x = 0, y = 0, scale = 1 }: ChartMarkProps) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return shape === "disc" ? (
    <circle transform={transform} r={5} fill={colour} />
  ) : (
    <path
      transform={transform}
      d={OUTLINES[shape]}
      fill="var(--color-card)"
      stroke={colour}
      strokeWidth={2}
    />
  );
}

/** Shapes and dashes tell series apart without colour. */
export interface Look {
  /** Its entry in the legend. */
  label?: string;
  colour: string;
  shape?: Shape;
  /** Solid, or with these dashes. */
  line?: true | string;
}

export const INDEPENDENT = { shape: "disc", colour: colourOf("independent"), line: true } as const;
export const CHANCE = { colour: colourOf("chance"), line: "2 4" };
/** A goal's target figure, or a threshold. */
export const TARGET = { colour: colourOf("goal"), line: "6 4" };

/** How a series looks, for a legend. */
export function Swatch({ colour, shape, line }: Look) {
  const width = line ? 28 : 18;
  return (
    <svg aria-hidden width={width} height={18} className="shrink-0">
      {line && (
        <path
          d="M0 9H28"
          stroke={colour}
          strokeWidth={2}
          strokeDasharray={line === true ? undefined : line}
        />
      )}
      {shape && <ChartMark shape={shape} colour={colour} x={width / 2} y={9} />}
    </svg>
  );
}

/** Names each look that has a label. Its children are further list items. */
export const Legend = ({ of = [], children }: { of?: readonly Look[]; children: ReactNode }) => (
  <ul className="flex flex-wrap gap-x-4 gap-y-1 text-sm *:flex *:items-center *:gap-1.5">
    {of
      .filter(({ label }) => label)
      .map(({ label, colour, shape, line }) => (
        <li key={label}>
          <Swatch {...{ colour, shape, line }} />
          {label}
        </li>
      ))}
    {children}
  </ul>
);
