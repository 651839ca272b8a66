import { useId } from "react";
import { cssColour, type Mark } from "./marks";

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
