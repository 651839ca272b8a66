import type { FaceBox } from "../protocol";
import { fitHead, type Head } from "./fit-head";
import type { FrameSize, Square, Vector } from "./picture";

/** What the models make of one frame. Everything is in its pixels. */
export interface Sight extends FrameSize {
  readonly canonical: readonly Vector[];
  /** The faces in these regions, each once. */
  faces(regions: readonly Square[]): Promise<Square[]>;
  /** Null unless a face fills the crop. */
  landmarks(crop: Square): Promise<Vector[] | null>;
}

export interface Found extends Head {
  readonly box: FaceBox;
  /** Where to look in the next frame. */
  readonly crop: Square;
}

/** The margin that the landmark model was trained with. */
const CROP_PER_FACE = 1.5;
/** A crop that was off by more than this share of its size biases the pose, so it is taken again. */
const CROP_TOLERANCE = 0.08;
const CROP_TRIES = 3;
/** Bounds the time that a crowd can take. */
const MOST_FACES = 4;

function measure(sight: Sight, landmarks: readonly Vector[]): Found {
  const head = fitHead(sight.canonical, landmarks, sight);
  const xs = landmarks.map(([x]) => x);
  const ys = landmarks.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return {
    ...head,
    box: {
      left: left / sight.width,
      top: top / sight.height,
      width: width / sight.width,
      height: height / sight.height,
    },
    crop: {
      x: left + width / 2,
      y: top + height / 2,
      size: CROP_PER_FACE * Math.max(width, height),
      roll: head.roll,
    },
  };
}

/** Moves the crop until the face in it is well framed. Null if it holds none. */
export async function closeIn(sight: Sight, start: Square): Promise<Found | null> {
  let crop = start;
  for (let tried = 0; tried < CROP_TRIES; tried++) {
    const landmarks = await sight.landmarks(crop);
    if (!landmarks) return null;
    const found = measure(sight, landmarks);
    const { x, y, size } = found.crop;
    if (Math.hypot(x - crop.x, y - crop.y, size - crop.size) <= CROP_TOLERANCE * size) return found;
    crop = found.crop;
  }
  return null;
}

/** The detector's sizes are too rough to tell who stands behind whom, so each face is measured. */
export async function closeInOnEach(sight: Sight, faces: readonly Square[]): Promise<Found[]> {
  const all: Found[] = [];
  for (const face of faces.toSorted((a, b) => b.size - a.size).slice(0, MOST_FACES)) {
    const found = await closeIn(sight, { ...face, size: face.size * CROP_PER_FACE });
    if (found) all.push(found);
  }
  return all;
}
