import type { Attribute, Face } from "@playpath/game-core/cards";
import { inkOf, ribbonMarks, shadedMarks, symbolMarks } from "./drawing";
import { circle, repeated } from "./marks";
import { SvgMarks } from "./svg-marks";

/** No card has a square, so it can show a shading without suggesting a shape. */
const SQUARE = "M-32-32h64v64h-64Z";

function pictureOf(attribute: Attribute, face: Face, colourBlind: boolean) {
  switch (attribute) {
    case "number":
      return { marks: [{ path: repeated(face.number, 36, (x) => circle(x, 0, 13)), fill: "ink" }] };
    case "colour":
      return colourBlind
        ? { marks: ribbonMarks(face.colour, 2), transform: "scale(1.4)" }
        : { marks: [{ path: circle(0, 0, 34), fill: inkOf(face.colour) }] };
    case "shading":
      return { marks: shadedMarks(SQUARE, face.shading, "ink") };
    case "shape":
      return {
        marks: symbolMarks({ ...face, shading: "solid" }, "muted"),
        transform: "scale(0.52)",
      };
  }
}

interface ValuePictureProps {
  attribute: Attribute;
  face: Face;
  colourBlind: boolean;
  label: string;
  className?: string;
}

/** One attribute of a card, with the other three taken away. */
export function ValuePicture({
  attribute,
  face,
  colourBlind,
  label,
  className,
}: ValuePictureProps) {
  return (
    <svg role="img" aria-label={label} viewBox="-66 -44 132 88" className={className}>
      <SvgMarks {...pictureOf(attribute, face, colourBlind)} />
    </svg>
  );
}
