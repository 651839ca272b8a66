import type { Pose } from "@playpath/game-core/space-walking";
import type { FaceBox } from "../protocol";
import { fitHead, type Head } from "./fit-head";
import { FACE_WIDTH_MM, type FrameSize, placeOf, type Square, squareAround } from "./picture";
import {
  choosePlayer,
  couldBePlayer,
  expectedPlace,
  extendTrail,
  remembered,
  type Trail,
} from "./same-player";
import type { Vector } from "./vector";

/** What the models make of one frame. Everything is in its pixels. */
export interface Sight extends FrameSize {
  readonly canonical: readonly Vector[];
  /** The faces in these regions, each once. */
  faces(regions: readonly Square[]): Promise<Square[]>;
  /** Null unless a face fills the crop. */
  landmarks(crop: Square): Promise<Vector[] | null>;
}

/** What one frame hands to the next. */
export interface Following {
  readonly trail: Trail | null;
  readonly crop: Square | null;
  readonly census: { readonly tMs: number; readonly faces: number } | null;
}

export const NOBODY: Following = { trail: null, crop: null, census: null };

interface Found extends Head {
  readonly box: FaceBox;
  readonly crop: Square;
}

/** The margin that the landmark model was trained with. */
const CROP_PER_FACE = 1.5;
/** A crop that was off by more than this share of its size biases the pose, so it is taken again. */
const CROP_TOLERANCE = 0.08;
const CROP_TRIES = 3;
const SEARCH_MM = 1400;
const CENSUS_EVERY_MS = 2000;
/** The detector's square is this much wider than the face in it. */
const DETECTION_PER_FACE = 1.1;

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

async function closeIn(sight: Sight, crop: Square, tries = CROP_TRIES): Promise<Found | null> {
  const landmarks = await sight.landmarks(crop);
  if (!landmarks) return null;
  const found = measure(sight, landmarks);
  const { x, y, size } = found.crop;
  if (Math.hypot(x - crop.x, y - crop.y, size - crop.size) <= CROP_TOLERANCE * size) return found;
  return tries > 1 ? closeIn(sight, found.crop, tries - 1) : null;
}

/** The whole frame shows near faces. Its middle, enlarged, shows those further off. */
function everywhere({ width, height }: FrameSize): Square[] {
  return [width, height].map((size) => ({ x: width / 2, y: height / 2, size, roll: 0 }));
}

/** Finds the player in a frame: where they last were, or else by searching. */
export async function follow(
  before: Following,
  sight: Sight,
  tMs: number,
): Promise<{ following: Following; pose: Pose | null; box: FaceBox | null; faces: number }> {
  const trail = remembered(before.trail, tMs);

  async function playerIn(crop: Square): Promise<Found | null> {
    const found = await closeIn(sight, crop);
    return found && couldBePlayer(trail, found.place, tMs) ? found : null;
  }

  async function playerAmong(faces: readonly Square[]): Promise<Found | null> {
    const placed = faces.map((face) => ({
      crop: { ...face, size: face.size * CROP_PER_FACE },
      place: placeOf(face.x, face.y, face.size / DETECTION_PER_FACE / FACE_WIDTH_MM, sight),
    }));
    const chosen = choosePlayer(placed, trail, tMs);
    return chosen ? playerIn(chosen.crop) : null;
  }

  let found = trail && before.crop && (await playerIn(before.crop));
  if (!found && trail) {
    const near = squareAround(expectedPlace(trail, tMs), SEARCH_MM, sight);
    found = await playerAmong(await sight.faces([near]));
  }
  let { census } = before;
  if (!trail || !census || tMs - census.tMs >= CENSUS_EVERY_MS) {
    const faces = await sight.faces(everywhere(sight));
    census = { tMs, faces: faces.length };
    found ??= await playerAmong(faces);
  }

  return {
    following: found
      ? { trail: extendTrail(trail, found.place, tMs), crop: found.crop, census }
      : { trail, crop: null, census },
    pose: found?.pose ?? null,
    box: found?.box ?? null,
    faces: Math.max(census.faces, found ? 1 : 0),
  };
}
