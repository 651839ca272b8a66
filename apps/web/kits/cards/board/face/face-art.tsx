import { type Card, faceOf } from "@playpath/game-core/cards";
import type { FaceAppearance } from "../appearance";
import { BAND, FACE, inkOf, labelMarks, ribbonMarks, symbolMarks, symbolPlacing } from "./drawing";
import { SvgMarks } from "./svg-marks";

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
