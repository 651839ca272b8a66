import { INPUT_SIZE } from "../../kits/movement/tracking/face/model-output";
import type { Square } from "../../kits/movement/tracking/face/picture";

/** Video keeps one colour for each two by two pixels, so a part must start on such a block. */
const even = (value: number) => 2 * Math.floor(value / 2);

/** The stored pixels of a frame, if they are shown just as they are stored. */
function storedRect(frame: VideoFrame): DOMRectReadOnly | null {
  const turned = ("rotation" in frame && frame.rotation) || ("flip" in frame && frame.flip);
  const rect = frame.visibleRect;
  const unscaled = rect?.width === frame.displayWidth && rect.height === frame.displayHeight;
  return unscaled && !turned ? rect : null;
}

/**
 * Draws at least the square's part of a frame, at its place in the frame. Drawing a whole
 * VideoFrame converts all of it to RGB, which takes about as long as running a model.
 */
function drawPart(
  context: OffscreenCanvasRenderingContext2D,
  frame: ImageBitmap | VideoFrame,
  { x, y, size, roll }: Square,
): void {
  const stored = frame instanceof ImageBitmap ? null : storedRect(frame);
  if (frame instanceof ImageBitmap || !stored) {
    context.drawImage(frame, 0, 0);
    return;
  }
  const reach = (size / 2) * (Math.abs(Math.cos(roll)) + Math.abs(Math.sin(roll))) + 4;
  const left = even(Math.max(0, x - reach));
  const top = even(Math.max(0, y - reach));
  const width = even(Math.min(stored.width, x + reach)) - left;
  const height = even(Math.min(stored.height, y + reach)) - top;
  if (width <= 0 || height <= 0) return;
  const visibleRect = { x: even(stored.x) + left, y: even(stored.y) + top, width, height };
  const part = new VideoFrame(frame, { visibleRect });
  context.drawImage(part, left, top, width, height);
  part.close();
}

/** A dim picture is brightened towards this, but only so far, because its noise grows too. */
const GOOD_BRIGHTNESS = 0.4;
const MOST_GAIN = 4;

const context = new OffscreenCanvas(INPUT_SIZE, INPUT_SIZE).getContext("2d", {
  willReadFrequently: true,
});
const input = new Float32Array(INPUT_SIZE * INPUT_SIZE * 3);

/** RGBA at the models' size, transparent beyond the edges of the frame. */
export function cutOut(frame: ImageBitmap | VideoFrame, square: Square): Uint8ClampedArray {
  if (!context) throw new Error("This browser cannot draw in a worker");
  const { x, y, size, roll } = square;
  const scale = INPUT_SIZE / size;
  context.resetTransform();
  context.clearRect(0, 0, INPUT_SIZE, INPUT_SIZE);
  // Shrinking a long way without averaging would skip a small face's eyes.
  context.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
  context.translate(INPUT_SIZE / 2, INPUT_SIZE / 2);
  context.rotate(-roll);
  context.scale(scale, scale);
  context.translate(-x, -y);
  drawPart(context, frame, square);
  return context.getImageData(0, 0, INPUT_SIZE, INPUT_SIZE).data;
}

/** Mean luma from 0 to 1, leaving out a margin of this share of the picture on every side. */
export function brightnessOf(pixels: Uint8ClampedArray, margin = 0): number {
  const from = Math.round(INPUT_SIZE * margin);
  let [luma, cover] = [0, 0];
  for (let row = from; row < INPUT_SIZE - from; row += 2) {
    for (let column = from; column < INPUT_SIZE - from; column += 2) {
      const i = (row * INPUT_SIZE + column) * 4;
      luma +=
        0.299 * (pixels[i] ?? 0) + 0.587 * (pixels[i + 1] ?? 0) + 0.114 * (pixels[i + 2] ?? 0);
      cover += pixels[i + 3] ?? 0;
    }
  }
  return cover > 0 ? Math.min(1, luma / cover) : 0;
}

/** RGB from `black` to 1. The next call overwrites it. */
export function toInput(pixels: Uint8ClampedArray, black: -1 | 0): Float32Array<ArrayBuffer> {
  const gain = Math.min(MOST_GAIN, Math.max(1, GOOD_BRIGHTNESS / brightnessOf(pixels)));
  const scale = (gain * (1 - black)) / 255;
  for (let from = 0, to = 0; to < input.length; from++) {
    if (from % 4 !== 3) input[to++] = Math.min(1, (pixels[from] ?? 0) * scale + black);
  }
  return input;
}
