import type { Moves, WalkSummary } from "./summary";

/** Below this a rate says more about chance than about the player. */
export const SHORTEST_RATED_MS = 10_000;
/** Below this many timed movements, a direction has no median. */
export const FEWEST_TIMED = 3;

/** Over the time for which the clock ran. */
export const stepsPerMinute = ({ trials, clockMs }: WalkSummary) =>
  clockMs < SHORTEST_RATED_MS ? null : (trials * 60_000) / clockMs;

export function medianMs({ timesMs }: Pick<Moves, "timesMs">): number | null {
  if (timesMs.length < FEWEST_TIMED) return null;
  const sorted = timesMs.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.reduce((sum, ms) => sum + ms, 0) / middle.length;
}

/** The share of the camera's frames that showed the player, with the losses that stopped the clock. */
export function trackingQuality({ tracking }: WalkSummary) {
  if (!tracking || tracking.frames === 0) return null;
  const { frames, tracked, losses, lostMs } = tracking;
  return { share: tracked / frames, losses, lostMs };
}
