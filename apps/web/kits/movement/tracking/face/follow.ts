import type { FaceBox } from "../protocol";
import {
  type FrameSize,
  fitHead,
  type Head,
  length,
  minus,
  ORIGIN,
  plus,
  type Square,
  squareAround,
  times,
  type Vector,
  wholeFrame,
} from "./geometry";

/** Where the player was last seen, in mm from the camera. */
interface Trail {
  readonly tMs: number;
  readonly place: Vector;
  /** In mm a millisecond. */
  readonly velocity: Vector;
}

/** Long enough for a child to look away or pick something up, and for an adult to walk past. */
const MEMORY_MS = 8000;

/**
 * How far the player may be from where they were expected: a large step at once, and more with
 * each second unseen. Height and depth grow least, as they are what tells a child from an adult.
 */
const REACH_MM: Vector = [600, 250, 420];
const REACH_MM_PER_S: Vector = [200, 30, 20];

/** A brisk step. Anything faster is an error of measurement. */
const TOP_SPEED = 1;
/** A step soon turns back, so its speed says nothing about later. */
const COAST_MS = 150;
/** Evens out the jitter of single frames. */
const VELOCITY_SETTLES_MS = 150;

/** On first choosing, a step off the centre line counts as much as two steps further away. */
const OFF_CENTRE_COST = 2;

export function extendTrail(trail: Trail | null, place: Vector, tMs: number): Trail {
  if (!trail || tMs <= trail.tMs) return { tMs, place, velocity: ORIGIN };
  const elapsedMs = tMs - trail.tMs;
  const latest = times(minus(place, trail.place), 1 / elapsedMs);
  const share = Math.min(1, elapsedMs / VELOCITY_SETTLES_MS);
  const velocity = plus(times(trail.velocity, 1 - share), times(latest, share));
  return { tMs, place, velocity: times(velocity, Math.min(1, TOP_SPEED / length(velocity))) };
}

/** Null once the player has been gone for so long that someone else may be followed. */
const remembered = (trail: Trail | null, tMs: number) =>
  trail && tMs - trail.tMs <= MEMORY_MS ? trail : null;

export const expectedPlace = (trail: Trail, tMs: number) =>
  plus(trail.place, times(trail.velocity, Math.min(tMs - trail.tMs, COAST_MS)));

/** Above 1 for a place that the player cannot have reached, whether they carried on or stopped. */
function strangeness(trail: Trail, place: Vector, tMs: number): number {
  const reach = plus(REACH_MM, times(REACH_MM_PER_S, Math.min(tMs - trail.tMs, MEMORY_MS) / 1000));
  const from = (start: Vector) => {
    const [x, y, z] = minus(place, start);
    return Math.hypot(x / reach[0], y / reach[1], z / reach[2]);
  };
  return Math.min(from(expectedPlace(trail, tMs)), from(trail.place));
}

export const couldBePlayer = (trail: Trail | null, place: Vector, tMs: number) =>
  !trail || strangeness(trail, place, tMs) <= 1;

/** The best match for the trail or, without one, the nearest and most central. */
export function choosePlayer<Face extends { readonly place: Vector }>(
  faces: readonly Face[],
  trail: Trail | null,
  tMs: number,
): Face | undefined {
  const cost = ({ place }: Face) =>
    trail ? strangeness(trail, place, tMs) : place[2] + OFF_CENTRE_COST * Math.abs(place[0]);
  return faces
    .filter(({ place }) => couldBePlayer(trail, place, tMs))
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** What the models make of one frame. Everything is in its pixels. */
export interface Sight extends FrameSize {
  readonly canonical: readonly Vector[];
  /** The faces in these regions, each once. */
  faces(regions: readonly Square[]): Promise<Square[]>;
  /** Null unless a face fills the crop. */
  landmarks(crop: Square): Promise<Vector[] | null>;
}

interface Found extends Head {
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
async function closeIn(sight: Sight, start: Square): Promise<Found | null> {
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
async function closeInOnEach(sight: Sight, faces: readonly Square[]): Promise<Found[]> {
  const all: Found[] = [];
  for (const face of faces.toSorted((a, b) => b.size - a.size).slice(0, MOST_FACES)) {
    const found = await closeIn(sight, { ...face, size: face.size * CROP_PER_FACE });
    if (found) all.push(found);
  }
  return all;
}

/** What one frame shows, and hands to the next. */
interface Following {
  readonly found: Found | null;
  readonly trail: Trail | null;
  /** Of a player who has been gone too long. A face that comes back there is theirs again. */
  readonly absent: Trail | null;
  /** When the whole frame was last searched. */
  readonly searchedMs: number;
}

export const NOBODY: Following = {
  found: null,
  trail: null,
  absent: null,
  searchedMs: Number.NEGATIVE_INFINITY,
};

const SEARCH_MM = 1400;
/** A search of the whole frame costs several frames, so a player who is in hand never waits on one. */
const SEARCH_EVERY_MS = 2000;

/** The whole frame shows near faces. Its two ends, enlarged, show those further off. */
function everywhere(frame: FrameSize): Square[] {
  const size = Math.min(frame.width, frame.height);
  return [
    wholeFrame(frame),
    { x: size / 2, y: size / 2, size, roll: 0 },
    { x: frame.width - size / 2, y: frame.height - size / 2, size, roll: 0 },
  ];
}

/** Looks in the last crop, and then a step or so around it. */
async function alongTrail(sight: Sight, trail: Trail, last: Found | null, tMs: number) {
  const again = last && (await closeIn(sight, last.crop));
  if (again && couldBePlayer(trail, again.place, tMs)) return again;
  const near = await sight.faces([squareAround(expectedPlace(trail, tMs), SEARCH_MM, sight)]);
  return choosePlayer(await closeInOnEach(sight, near), trail, tMs) ?? null;
}

/** Finds the player in the next frame. */
export async function follow(before: Following, sight: Sight, tMs: number): Promise<Following> {
  const trail = remembered(before.trail, tMs);
  const absent = before.absent ?? (trail ? null : before.trail);
  let found = trail && (await alongTrail(sight, trail, before.found, tMs));
  let { searchedMs } = before;

  if (!trail || ((absent || !found) && tMs - searchedMs >= SEARCH_EVERY_MS)) {
    const everyone = await closeInOnEach(sight, await sight.faces(everywhere(sight)));
    searchedMs = tMs;
    const back = absent && choosePlayer(everyone, absent, tMs);
    if (back) {
      return { found: back, trail: extendTrail(null, back.place, tMs), absent: null, searchedMs };
    }
    found ??= choosePlayer(everyone, trail, tMs) ?? null;
  }
  return { found, trail: found ? extendTrail(trail, found.place, tMs) : trail, absent, searchedMs };
}
