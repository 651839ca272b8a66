import { FACE_WIDTH_MM } from "../../kits/movement/tracking/face/picture";
import { times, type Vector } from "../../kits/movement/tracking/face/vector";

const LANDMARKS = 468;

/**
 * The file is a protobuf, fixed by its checksum. After a header, each landmark has five numbers
 * (x, y, z, u, v), each of them a tag byte and a float.
 */
const HEADER_BYTES = 8;
const NUMBER_BYTES = 5;
const NUMBERS_PER_LANDMARK = 5;

/** In mm from the middle of the head, on a picture's axes. */
export function readCanonicalFace(file: ArrayBuffer): Vector[] {
  const bytes = new DataView(file, HEADER_BYTES);
  const points = Array.from({ length: LANDMARKS }, (_, landmark): Vector => {
    const number = (index: number) =>
      bytes.getFloat32((landmark * NUMBERS_PER_LANDMARK + index) * NUMBER_BYTES + 1, true);
    return [number(0), -number(1), -number(2)];
  });
  const width = 2 * Math.max(...points.map(([x]) => x));
  return points.map((point) => times(point, FACE_WIDTH_MM / width));
}
