import type { Movement } from "../vocabulary";
import {
  blend,
  CHANNELS,
  clamp,
  isNear,
  type Pose,
  type PoseSample,
  poseOf,
  shareAfter,
  type Tolerance,
  toleranceOn,
} from "./pose";

/** `tMs` is the time of the sample that was pushed, so signals never run backwards. */
export type Signal =
  /** The movement has passed its threshold. Exactly one `back` or `abandoned` follows. */
  | { readonly type: "out"; readonly tMs: number; readonly movement: Movement }
  /** The movement is complete. */
  | { readonly type: "back"; readonly tMs: number; readonly movement: Movement }
  /** The movement became another, or the player stayed out or was lost for too long. */
  | { readonly type: "abandoned"; readonly tMs: number; readonly movement: Movement }
  /** The player did more than sway, whether or not it was enough to be out. */
  | { readonly type: "moved"; readonly tMs: number }
  /** The player was last seen `unseenMs` ago. */
  | { readonly type: "lost"; readonly tMs: number; readonly unseenMs: number }
  | { readonly type: "found"; readonly tMs: number };

/** A change between frames that must last before it is believed. Five times the depth jitter. */
const JUMP: Tolerance = { mm: 100, deg: 12 };
const ON_COURSE: Tolerance = { mm: 80, deg: 10 };
/** Longer than two bad frames at 15 a second. Any pose held for 300 ms is credited with this. */
const LASTING_MS = 150;

interface Sighting {
  readonly tMs: number;
  readonly pose: Pose;
}

/** A frame stands for the time from half-way to the frame before to half-way to the next. */
interface Frame extends Sighting {
  readonly fromMs: number;
  untilMs: number;
}

/** Cuts each jump from `before` down to as much of it as `later` still shows. */
const borneOut = (before: Pose, jumped: Pose, later: Pose) =>
  poseOf((channel) => {
    const [from, to] = [before[channel], jumped[channel]];
    if (Math.abs(to - from) <= toleranceOn(channel, JUMP)) return to;
    return clamp(later[channel], Math.min(from, to), Math.max(from, to));
  });

/** Where the last movement leads. One that was itself a jump, or long ago, leads nowhere. */
function headedFor([earlier, last]: readonly Sighting[], tMs: number): Pose | null {
  if (!earlier || !last || tMs - earlier.tMs > LASTING_MS) return null;
  if (!isNear(earlier.pose, last.pose, JUMP)) return null;
  return blend(earlier.pose, last.pose, (tMs - earlier.tMs) / (last.tMs - earlier.tMs));
}

/** What to believe of the first frame, or null while it is too early to say. */
function judge(before: Pose, headed: Pose | null, first: Frame, later: readonly Frame[]) {
  // At 15 frames a second, the middle of a brisk step covers as much ground as a jump.
  if (headed && isNear(headed, first.pose, ON_COURSE)) return first.pose;
  let { pose, untilMs } = first;
  const believable = () => isNear(before, pose, JUMP) || untilMs - first.fromMs >= LASTING_MS;
  for (const frame of later) {
    if (believable()) break;
    pose = borneOut(before, pose, frame.pose);
    untilMs = frame.untilMs;
  }
  return believable() ? pose : null;
}

/**
 * Removes spikes. Unlike a running median it delays only the frames that jump, so ordinary
 * movement passes with no lag. Returns the frames that each new sample has let through.
 */
function createSpikeFilter(start?: Pose): (sample: PoseSample) => Sighting[] {
  const waiting: Frame[] = [];
  let lastTwo: Sighting[] = [];
  let previousMs: number | undefined;

  return ({ tMs, pose }) => {
    const fromMs = ((previousMs ?? tMs) + tMs) / 2;
    const newest = waiting.at(-1);
    if (newest && newest.tMs === previousMs) newest.untilMs = fromMs;
    previousMs = tMs;
    if (pose) waiting.push({ tMs, pose, fromMs, untilMs: tMs });

    const passed: Sighting[] = [];
    for (let first = waiting[0]; first; first = waiting[0]) {
      const before = lastTwo.at(-1)?.pose ?? start ?? first.pose;
      const verdict = judge(before, headedFor(lastTwo, first.tMs), first, waiting.slice(1));
      if (!verdict) break;
      const believed = { tMs: first.tMs, pose: verdict };
      lastTwo = [...lastTwo.slice(-1), believed];
      passed.push(believed);
      waiting.shift();
    }
    return passed;
  };
}

const SMOOTHING_MS = 60;
/** Dim light drops 43% of frames. At 15 a second, that seldom leaves a gap this long. */
const LOST_AFTER_MS = 700;

/** A smoothed pose, and how much watched time it stands for. */
export interface Glimpse {
  readonly pose: Pose;
  readonly elapsedMs: number;
}

interface Seen {
  /** `lost` and `found`. */
  readonly signals: Signal[];
  /** The time since the player was last seen before this sample. */
  readonly unseenMs: number;
  readonly glimpses: Glimpse[];
}

const isUsable = (pose: Pose | null) =>
  pose !== null && CHANNELS.every((channel) => Number.isFinite(pose[channel]));

/** Turns the tracker's raw samples into clean poses, and notices when they stop coming. */
export function createSight(start?: Pose) {
  let removeSpikes = createSpikeFilter(start);
  let smoothed: Sighting | null = null;
  let latestMs = Number.NEGATIVE_INFINITY;
  let seenMs: number | undefined;
  let lost = false;

  function push(sample: PoseSample): Seen {
    const { tMs } = sample;
    if (!Number.isFinite(tMs) || tMs <= latestMs) return { signals: [], unseenMs: 0, glimpses: [] };
    latestMs = tMs;
    seenMs ??= tMs;
    const unseenMs = tMs - seenMs;
    const pose = isUsable(sample.pose) ? sample.pose : null;

    const signals: Signal[] = [];
    if (!lost && unseenMs >= LOST_AFTER_MS) {
      lost = true;
      // Frames that were waiting to be believed are stale by now.
      removeSpikes = createSpikeFilter(smoothed?.pose ?? start);
      smoothed = null;
      signals.push({ type: "lost", tMs, unseenMs });
    }
    if (pose) {
      if (lost) signals.push({ type: "found", tMs });
      lost = false;
      seenMs = tMs;
    }

    const glimpses = removeSpikes({ tMs, pose }).map((next) => {
      const before = smoothed ?? next;
      const elapsedMs = next.tMs - before.tMs;
      const pose = blend(before.pose, next.pose, shareAfter(elapsedMs, SMOOTHING_MS));
      smoothed = { tMs: next.tMs, pose };
      return { pose, elapsedMs };
    });
    return { signals, unseenMs, glimpses };
  }

  return { push, isLost: () => lost };
}
