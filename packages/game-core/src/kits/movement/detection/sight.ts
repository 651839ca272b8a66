import type { Pose, PoseSample } from "../../../activities/space-walking/pose";
import { blend, CHANNELS, shareAfter } from "./pose-maths";
import type { Signal } from "./signals";
import { createSpikeFilter } from "./spikes";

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
  let smoothed: { tMs: number; pose: Pose } | null = null;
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
