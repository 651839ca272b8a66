import type { Vector } from "./picture";
import { inFrame, type Square } from "./picture";

/** Both models take a square picture of this many pixels a side. */
export const INPUT_SIZE = 192;

const GRID = 48;
const VALUES_PER_CELL = 16;
/** A probability of 0.6. */
const LEAST_FACE_LOGIT = 0.4;

export interface Detection extends Square {
  readonly logit: number;
}

/** A cell holds an offset and a size, then key points, of which the first two are the eyes. */
export function readDetections(cells: Float32Array, logits: Float32Array, region: Square) {
  const detections: Detection[] = [];
  logits.forEach((logit, cell) => {
    if (logit < LEAST_FACE_LOGIT) return;
    const value = (index: number) => (cells[cell * VALUES_PER_CELL + index] ?? 0) / INPUT_SIZE;
    const across = ((cell % GRID) + 0.5) / GRID - 0.5 + value(0);
    const down = (Math.floor(cell / GRID) + 0.5) / GRID - 0.5 + value(1);
    const [x, y, size] = inFrame([across, down, Math.max(value(2), value(3))], region);
    const roll = region.roll + Math.atan2(value(7) - value(5), value(6) - value(4));
    detections.push({ x, y, size, roll, logit });
  });
  return detections;
}

/** Several cells see each face. The surest speaks for it. */
export function distinctFaces(detections: readonly Detection[]): Square[] {
  const faces: Square[] = [];
  for (const next of detections.toSorted((a, b) => b.logit - a.logit)) {
    const same = ({ x, y, size }: Square) => Math.hypot(x - next.x, y - next.y) < size / 2;
    if (!faces.some(same)) faces.push(next);
  }
  return faces;
}

export function readLandmarks(values: Float32Array, crop: Square): Vector[] {
  const value = (index: number) => (values[index] ?? 0) / INPUT_SIZE;
  return Array.from({ length: values.length / 3 }, (_, i) =>
    inFrame([value(3 * i) - 0.5, value(3 * i + 1) - 0.5, value(3 * i + 2)], crop),
  );
}
