import type { Movement, Thresholds } from "../vocabulary";
import {
  axisOf,
  endingOf,
  extentOf,
  type Fractions,
  fractionsOf,
  isOnCentre,
  movementOut,
} from "./excursion";
import {
  blend,
  isNear,
  minus,
  NO_OFFSET,
  type Pose,
  type PoseSample,
  type Stillness,
  shareAfter,
  stayStill,
  type Tolerance,
} from "./pose";
import { createSight, type Glimpse, type Signal } from "./sight";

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

const centreAt = (pose: Pose | null): Centre => ({
  pose,
  trusted: pose !== null,
  former: null,
  latest: null,
  rest: null,
  stillness: null,
});

const doubted = (centre: Centre): Centre => ({ ...centreAt(centre.pose), trusted: false });

interface Moment {
  readonly pose: Pose;
  readonly elapsedMs: number;
  readonly thresholds: Thresholds;
}

/** Trusts the centre once the player is on it, or moves it to wherever they settle. */
function seek(centre: Centre, { pose, elapsedMs, thresholds }: Moment): Centre {
  if (centre.pose && isOnCentre(minus(pose, centre.pose), thresholds)) return centreAt(centre.pose);
  const stillness = stayStill(centre.stillness, pose, elapsedMs, SETTLING.tolerance);
  return stillness.forMs >= SETTLING.ms ? centreAt(stillness.mean) : { ...centre, stillness };
}

/** A completed movement shows that the centre is right. */
const confirmed = (centre: Centre, latest: Movement): Centre => ({
  ...centre,
  latest,
  former: null,
  rest: null,
});

/** Eases the centre toward a player who is between movements. */
function follow(centre: Centre, { pose, elapsedMs, thresholds }: Moment): Centre {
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
function awaitReturn(centre: Centre, { pose, elapsedMs }: Moment) {
  const stillness = stayStill(centre.stillness, pose, elapsedMs, STRANDED.tolerance);
  const { mean, forMs } = stillness;
  if (centre.former && isNear(mean, centre.former, SAME_PLACE) && forMs >= SETTLING.ms) {
    return { centre: centreAt(mean), moved: true };
  }
  return forMs >= STRANDED.ms
    ? { centre: { ...centreAt(mean), former: centre.pose }, moved: true }
    : { centre: { ...centre, stillness }, moved: false };
}

/** Nobody waits on this answer, so it can be smoothed hard. */
const SMOOTHING_MS = 200;
const BEYOND_SWAY: Tolerance = { mm: 75, deg: 8 };
const AT_REST: Tolerance = { mm: 40, deg: 4 };

/** Takes offsets from the centre, and answers true each time the player has done more than sway. */
function createStirWatch(): (offset: Pose, elapsedMs: number) => boolean {
  let calm = NO_OFFSET;
  let mark = NO_OFFSET;
  return (offset, elapsedMs) => {
    calm = blend(calm, offset, shareAfter(elapsedMs, SMOOTHING_MS));
    const stirred = !isNear(calm, mark, BEYOND_SWAY);
    if (stirred) mark = calm;
    // Sway is measured from its middle: from one side to the other it is as long as a small step.
    if (isNear(calm, NO_OFFSET, AT_REST)) mark = NO_OFFSET;
    return stirred;
  };
}

/** A turned head or a wide step can hide the face briefly. After this, anything may have happened. */
const LONG_LOSS_MS = 2000;

interface DetectorOptions {
  readonly thresholds: Thresholds;
  /** The player standing at ease. Without it, the first still moments are taken. */
  readonly neutral?: Pose | undefined;
}

export interface DetectorState {
  /** Nothing goes out while `settling`: the player has to be on the centre, or stand still. */
  readonly status: "settling" | "ready" | "lost";
  /** The neutral pose as it is now, after drift. */
  readonly centre: Pose | null;
  /** The smoothed pose less the centre. */
  readonly offset: Pose;
  readonly fractions: Fractions;
  readonly out: Movement | null;
}

export function createDetector({ thresholds, neutral }: DetectorOptions) {
  const sight = createSight(neutral);
  const hasStirred = createStirWatch();
  let centre = centreAt(neutral ?? null);
  let offset = NO_OFFSET;
  let out: Movement | null = null;

  function end(type: "back" | "abandoned", tMs: number): Signal[] {
    const movement = out;
    out = null;
    return movement ? [{ type, tMs, movement }] : [];
  }

  function detect(tMs: number): Signal[] {
    const ending = out && endingOf(out, offset, thresholds);
    if (out && ending === "back") centre = confirmed(centre, out);
    const signals = ending ? end(ending, tMs) : [];
    if (out) return signals;
    out = movementOut(offset, thresholds);
    return out ? [...signals, { type: "out", tMs, movement: out }] : signals;
  }

  function observe(glimpse: Glimpse, tMs: number): Signal[] {
    const moment = { ...glimpse, thresholds };
    if (!centre.trusted) centre = seek(centre, moment);
    if (!centre.pose) return [];
    offset = minus(glimpse.pose, centre.pose);
    const signals: Signal[] = hasStirred(offset, glimpse.elapsedMs) ? [{ type: "moved", tMs }] : [];
    if (!centre.trusted) return signals;

    if (!out) centre = follow(centre, moment);
    signals.push(...detect(tMs));
    if (!out && isOnCentre(offset, thresholds)) {
      centre = { ...centre, stillness: null };
      return signals;
    }
    const waited = awaitReturn(centre, moment);
    centre = waited.centre;
    return waited.moved ? [...signals, ...end("abandoned", tMs)] : signals;
  }

  return {
    /** Push frames that show nobody too. A sample no later than the last is ignored. */
    push(sample: PoseSample): Signal[] {
      const { signals, unseenMs, glimpses } = sight.push(sample);
      if (unseenMs >= LONG_LOSS_MS) {
        signals.push(...end("abandoned", sample.tMs));
        centre = doubted(centre);
      }
      return [...signals, ...glimpses.flatMap((glimpse) => observe(glimpse, sample.tMs))];
    },
    state: (): DetectorState => ({
      status: sight.isLost() ? "lost" : centre.trusted ? "ready" : "settling",
      centre: centre.pose,
      offset,
      fractions: fractionsOf(offset, thresholds),
      out,
    }),
    /**
     * For after a pause. Forgets what was out, without a signal, and carries on as soon as the
     * player is on the centre or has stood still somewhere else.
     */
    recentre(): void {
      out = null;
      centre = doubted(centre);
    },
  };
}

export type Detector = ReturnType<typeof createDetector>;
export type CompletedMovement = Movement & { readonly tMs: number };

/** Every movement that a recording shows going out and coming back. */
export function completedMovements(
  samples: readonly PoseSample[],
  options: DetectorOptions,
): CompletedMovement[] {
  const detector = createDetector(options);
  return samples
    .flatMap((sample) => detector.push(sample))
    .flatMap((signal) => (signal.type === "back" ? [{ ...signal.movement, tMs: signal.tMs }] : []));
}
