import type { Movement, Thresholds } from "../vocabulary";
import { awaitReturn, centreAt, confirmed, doubted, follow, seek } from "./centre";
import { endingOf, type Fractions, fractionsOf, isOnCentre, movementOut } from "./excursion";
import {
  blend,
  isNear,
  minus,
  NO_OFFSET,
  type Pose,
  type PoseSample,
  shareAfter,
  type Tolerance,
} from "./pose";
import { createSight, type Glimpse, type Signal } from "./sight";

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

export interface Detector {
  /** Push frames that show nobody too. A sample no later than the last is ignored. */
  push(sample: PoseSample): Signal[];
  state(): DetectorState;
  /**
   * For after a pause. Forgets what was out, without a signal, and carries on as soon as the player
   * is on the centre or has stood still somewhere else.
   */
  recentre(): void;
}

export function createDetector({ thresholds, neutral }: DetectorOptions): Detector {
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
    push(sample) {
      const { signals, unseenMs, glimpses } = sight.push(sample);
      if (unseenMs >= LONG_LOSS_MS) {
        signals.push(...end("abandoned", sample.tMs));
        centre = doubted(centre);
      }
      return [...signals, ...glimpses.flatMap((glimpse) => observe(glimpse, sample.tMs))];
    },
    state: () => ({
      status: sight.isLost() ? "lost" : centre.trusted ? "ready" : "settling",
      centre: centre.pose,
      offset,
      fractions: fractionsOf(offset, thresholds),
      out,
    }),
    recentre() {
      out = null;
      centre = doubted(centre);
    },
  };
}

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
