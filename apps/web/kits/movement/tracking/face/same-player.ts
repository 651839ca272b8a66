import { length, minus, ORIGIN, plus, times, type Vector } from "./picture";

/** Where the player was last seen, in mm from the camera. */
export interface Trail {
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
export const remembered = (trail: Trail | null, tMs: number) =>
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
