import { VALUES } from "@playpath/game-core/cards";
import { CanvasTexture } from "three";
import { tokenColour } from "@/shared/graphics/token-colour";
import {
  BAND,
  FACE,
  inkOf,
  labelMarks,
  ribbonMarks,
  symbolMarks,
  symbolPlacing,
} from "../face/drawing";
import type { Mark } from "../face/marks";
import { BACK, backMarks } from "../looks";
import type { BoardAppearance, FaceAppearance } from "../props";

/**
 * In a face's units. The symbols fill nine columns (shading, then shape) and a row for each colour.
 * Below them lie the back, and beside it the three ribbons and then the three labels.
 */
export const ATLAS = { width: 9 * FACE.pitch, height: 3 * FACE.height + 270 } as const;
export const BACK_AT = { x: 10 + BACK.width / 2, y: 3 * FACE.height + 10 + BACK.height / 2 };
export const BANDS_AT = { x: 2 * BACK.width, y: 3 * FACE.height + 10 + BAND.height / 2 };

function paint(pen: CanvasRenderingContext2D, marks: Mark[], x: number, y: number, scale = 1) {
  for (const { path, fill, stroke, width = 1, clip, opacity = 1 } of marks) {
    const outline = new Path2D(path);
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    if (clip) pen.clip(new Path2D(clip));
    pen.globalAlpha = opacity;
    pen.lineWidth = width;
    if (fill) {
      pen.fillStyle = tokenColour(fill);
      pen.fill(outline);
    }
    if (stroke) {
      pen.strokeStyle = tokenColour(stroke);
      pen.stroke(outline);
    }
    pen.restore();
  }
}

/** Everything printed on any card, at `density` pixels to a unit. */
export function paintAtlas(
  appearance: FaceAppearance & Pick<BoardAppearance, "back">,
  density: number,
): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = ATLAS.width * density;
  canvas.height = ATLAS.height * density;
  // Painted once and then uploaded, so a second copy on the GPU would be waste.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("There is no 2D canvas to paint the cards on");
  pen.scale(density, density);
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = tokenColour("card");
  pen.fillRect(0, 0, ATLAS.width, ATLAS.height);

  const { scale, y } = symbolPlacing(appearance);
  const symbols = VALUES.shading.flatMap((shading) =>
    VALUES.shape.map((shape) => ({ shading, shape })),
  );
  for (const [row, colour] of VALUES.colour.entries()) {
    for (const [column, symbol] of symbols.entries()) {
      const marks = symbolMarks(symbol, inkOf(colour), appearance.highContrast);
      paint(pen, marks, (column + 0.5) * FACE.pitch, (row + 0.5) * FACE.height + y, scale);
    }
  }
  const bands = [
    ...VALUES.colour.map((colour) => ribbonMarks(colour)),
    ...VALUES.shape.map(labelMarks),
  ];
  for (const [row, marks] of bands.entries()) {
    paint(pen, marks, BANDS_AT.x, BANDS_AT.y + row * BAND.height);
  }
  pen.rect(0, 3 * FACE.height + 10, BACK.width + 20, BACK.height);
  pen.clip();
  paint(pen, backMarks(appearance.back), BACK_AT.x, BACK_AT.y);

  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  return texture;
}
