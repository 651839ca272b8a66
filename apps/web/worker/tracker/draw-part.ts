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
export function drawPart(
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
