import { useId } from "react";

/** One path of a drawing that both SVG and a canvas can paint. Colours are token names. */
export interface Mark {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  /** A path outside which nothing is painted. */
  readonly clip?: string;
  readonly opacity?: number;
}

export const cssColour = (token: string) => `var(--color-${token})`;

/** The same path at each of `count` places, `pitch` apart and centred on zero. */
export const repeated = (count: number, pitch: number, path: (at: number) => string) =>
  Array.from({ length: count }, (_, index) => path((index - (count - 1) / 2) * pitch)).join("");

export const circle = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export function SvgMarks({ marks, transform }: { marks: readonly Mark[]; transform?: string }) {
  const id = useId();
  return (
    <g transform={transform} strokeLinecap="round" strokeLinejoin="round">
      {marks.map(({ path, fill, stroke, width, clip, opacity }, index) => (
        <g key={path}>
          {clip && (
            <clipPath id={`${id}${index}`}>
              <path d={clip} />
            </clipPath>
          )}
          <path
            d={path}
            fill={fill ? cssColour(fill) : "none"}
            stroke={stroke && cssColour(stroke)}
            strokeWidth={width}
            opacity={opacity}
            clipPath={clip && `url(#${id}${index})`}
          />
        </g>
      ))}
    </g>
  );
}
