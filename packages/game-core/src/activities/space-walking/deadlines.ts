import { stoppedAt, timeOf } from "./clock";
import { endRound } from "./ending";
import { levelAt } from "./levels";
import { AWAY_MS, pause, run, STILL_MS } from "./running";
import { andThen, type Change, quietly, type WalkState } from "./state";

export const durationOf = ({ plan }: WalkState) =>
  plan.form === "timed" ? levelAt(plan.level).durationMs : null;

interface Deadline {
  readonly at: number;
  /** `now` is when it was noticed, which can be later. */
  meet(now: number): Change;
}

function deadlineOf(state: WalkState): Deadline | null {
  const { phase, countdownEnds, lostAt, clock, movedMs } = state;
  if (phase === "countdown" && countdownEnds !== null) {
    // The clock starts when the first tile lights, so a late timer costs the player nothing.
    return { at: countdownEnds, meet: (now) => quietly(run(state, now)) };
  }
  if (phase !== "round") return null;
  if (lostAt !== null) {
    const at = lostAt + AWAY_MS;
    return { at, meet: () => quietly(pause(state, "away", at)) };
  }

  const duration = durationOf(state) ?? Number.POSITIVE_INFINITY;
  const dueMs = Math.min(duration, movedMs + STILL_MS);
  const at = timeOf(clock, dueMs);
  if (at === null) return null;
  const due = { ...state, clock: stoppedAt(dueMs) };
  return dueMs === duration
    ? { at, meet: () => endRound(due, "completed", at) }
    : { at, meet: () => quietly(pause(due, "still", at)) };
}

export const nextDeadline = (state: WalkState) => deadlineOf(state)?.at ?? null;

/**
 * Meets the deadlines that have passed, whether or not their ticks came. A movement at the very
 * moment of a deadline is in time.
 */
export function catchUp(state: WalkState, now: number, isTick: boolean): Change {
  const deadline = deadlineOf(state);
  if (!deadline || deadline.at > now || (deadline.at === now && !isTick)) return quietly(state);
  return andThen(deadline.meet(now), (next) => catchUp(next, now, isTick));
}
