import type { Movement, Thresholds } from "../vocabulary";
import { axisOf, extentOf, fractionsOf, isOnCentre } from "./excursion";
import {
  blend,
  isNear,
  minus,
  type Pose,
  type Stillness,
  shareAfter,
  stayStill,
  type Tolerance,
} from "./pose";

/** Time constants. Further out the player may be part-way through a step, so the pull is weak. */
const FOLLOW_MS = { near: 3000, further: 12_000, facing: 12_000 };
/** As a fraction of the thresholds. */
const NEAR = 0.5;

const RESTING = { ms: 250, tolerance: { mm: 35, deg: 6 } };
const SETTLING = { ms: 1200, tolerance: { mm: 70, deg: 8 } };
/** Longer than anyone holds a step, and shorter than the game waits before it pauses. */
const STRANDED = { ms: 6000, tolerance: { mm: 100, deg: 10 } };
const SAME_PLACE: Tolerance = { mm: 70, deg: 8 };

/** Where the player stands between movements, and how they hold their head there. */
interface Centre {
  readonly pose: Pose | null;
  /** False until the player has been seen on the centre, or has settled somewhere. */
  readonly trusted: boolean;
  /** The centre before the player was stranded. Going back to it is not a step to wait out. */
  readonly former: Pose | null;
  readonly latest: Movement | null;
  /** A brief, close stillness between movements. */
  readonly rest: Stillness | null;
  /** A long, loose stillness off the centre, to which it may move outright. */
  readonly stillness: Stillness | null;
}

export const centreAt = (pose: Pose | null): Centre => ({
  pose,
  trusted: pose !== null,
  former: null,
  latest: null,
  rest: null,
  stillness: null,
});

export const doubted = (centre: Centre): Centre => ({ ...centreAt(centre.pose), trusted: false });

interface Moment {
  readonly pose: Pose;
  readonly elapsedMs: number;
  readonly thresholds: Thresholds;
}

/** Trusts the centre once the player is on it, or moves it to wherever they settle. */
export function seek(centre: Centre, { pose, elapsedMs, thresholds }: Moment): Centre {
  if (centre.pose && isOnCentre(minus(pose, centre.pose), thresholds)) return centreAt(centre.pose);
  const stillness = stayStill(centre.stillness, pose, elapsedMs, SETTLING.tolerance);
  return stillness.forMs >= SETTLING.ms ? centreAt(stillness.mean) : { ...centre, stillness };
}

/** A completed movement shows that the centre is right. */
export const confirmed = (centre: Centre, latest: Movement): Centre => ({
  ...centre,
  latest,
  former: null,
  rest: null,
});

/** Eases the centre toward a player who is between movements. */
export function follow(centre: Centre, { pose, elapsedMs, thresholds }: Moment): Centre {
  const { pose: from, latest } = centre;
  if (!from) return centre;
  const offset = minus(pose, from);
  const { x, z, yaw, pitch } = fractionsOf(offset, thresholds);
  const near = Math.hypot(x, z) < NEAR && Math.hypot(yaw, pitch) < NEAR;
  const toward = (ms: number) => blend(from, pose, shareAfter(elapsedMs, ms));
  const { xMm, zMm } = toward(near ? FOLLOW_MS.near : FOLLOW_MS.further);
  const eased = { ...(near ? toward(FOLLOW_MS.facing) : from), xMm, zMm };

  const rest = stayStill(centre.rest, pose, elapsedMs, RESTING.tolerance);
  // Quick steps all one way would drag the centre after them, so that way it follows only a rest.
  if (latest && extentOf(latest, offset) > 0 && rest.forMs < RESTING.ms) {
    const { channel } = axisOf(latest);
    eased[channel] = from[channel];
  }
  return { ...centre, rest, pose: eased };
}

/** For a player who is off the centre: moves it to them once they have plainly come to stay. */
export function awaitReturn(centre: Centre, { pose, elapsedMs }: Moment) {
  const stillness = stayStill(centre.stillness, pose, elapsedMs, STRANDED.tolerance);
  const { mean, forMs } = stillness;
  if (centre.former && isNear(mean, centre.former, SAME_PLACE) && forMs >= SETTLING.ms) {
    return { centre: centreAt(mean), moved: true };
  }
  return forMs >= STRANDED.ms
    ? { centre: { ...centreAt(mean), former: centre.pose }, moved: true }
    : { centre: { ...centre, stillness }, moved: false };
}
