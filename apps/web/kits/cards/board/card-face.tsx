import { type Card, faceOf } from "@playpath/game-core/cards";
import {
  BAND,
  FACE,
  inkOf,
  labelMarks,
  ribbonMarks,
  symbolMarks,
  symbolPlacing,
} from "./face/drawing";
import { SvgMarks } from "./face/marks";
import { DEFAULT_APPEARANCE, type FaceAppearance } from "./props";

interface CardFaceProps {
  card: Card;
  appearance?: Partial<FaceAppearance> | undefined;
  /** Without one, the picture is hidden from screen readers. */
  label?: string | undefined;
  className?: string | undefined;
}

/** A still card, three wide to two high. It needs no strings, so staff pages can show it too. */
export function CardFace({ card, appearance, label, className }: CardFaceProps) {
  return (
    <svg
      viewBox={FACE_VIEW_BOX}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined || undefined}
      className={className}
    >
      <rect
        x={-148}
        y={-98}
        width={296}
        height={196}
        rx={20}
        strokeWidth={appearance?.highContrast ? 4 : 2}
        className={
          appearance?.highContrast ? "fill-card stroke-ink" : "fill-card stroke-line-strong"
        }
      />
      <g transform="scale(0.95)">
        <FaceArt card={card} appearance={{ ...DEFAULT_APPEARANCE, ...appearance }} />
      </g>
    </svg>
  );
}

export const FACE_VIEW_BOX = `${-FACE.width / 2} ${-FACE.height / 2} ${FACE.width} ${FACE.height}`;

/** What is printed on a card, for an SVG with `FACE_VIEW_BOX`. */
export function FaceArt({ card, appearance }: { card: Card; appearance: FaceAppearance }) {
  const face = faceOf(card);
  const marks = symbolMarks(face, inkOf(face.colour), appearance.highContrast);
  const { scale, y } = symbolPlacing(appearance);
  const places = Array.from({ length: face.number }, (_, n) => n - (face.number - 1) / 2);
  return (
    <>
      {places.map((place) => (
        <SvgMarks
          key={place}
          marks={marks}
          transform={`translate(${place * FACE.pitch} ${y}) scale(${scale})`}
        />
      ))}
      {appearance.colourBlind && (
        <SvgMarks marks={ribbonMarks(face.colour)} transform={`translate(0 ${BAND.centre})`} />
      )}
      {appearance.shapeAssist && (
        <SvgMarks marks={labelMarks(face.shape)} transform={`translate(0 ${-BAND.centre})`} />
      )}
    </>
  );
}
