import { readClock, stoppedAt } from "./clock";
import { lightCue } from "./cues";
import type { WalkState } from "./state";
import type { PauseCause } from "./vocabulary";

export const COUNTDOWN_MS = 3_000;
/** A shorter loss of tracking only stops the clock. */
export const AWAY_MS = 3_000;
export const STILL_MS = 10_000;
/** The most that a loss can give back, whatever the detector says. */
const LONGEST_REWIND_MS = 2_000;

export const countDown = (state: WalkState, at: number): WalkState => ({
  ...state,
  phase: "countdown",
  pausedBy: null,
  countdownEnds: state.lostAt === null ? at + COUNTDOWN_MS : null,
});

/** Starts the clock. A cue that a pause cut short is shown again from its beginning. */
export function run(state: WalkState, at: number): WalkState {
  const { bankedMs } = state.clock;
  const running: WalkState = {
    ...state,
    phase: "round",
    countdownEnds: null,
    clock: { bankedMs, since: at },
    movedMs: bankedMs,
  };
  return state.cue
    ? { ...running, cue: { ...state.cue, litMs: bankedMs, out: null, unbroken: false } }
    : lightCue(running, "step", bankedMs);
}

/** Counts the time for which a loss has held up the round. */
function withLostTime(state: WalkState, at: number): WalkState {
  const { phase, lostAt, tracking } = state;
  if (phase !== "round" || lostAt === null) return state;
  return { ...state, tracking: { ...tracking, lostMs: tracking.lostMs + Math.round(at - lostAt) } };
}

export const halt = (state: WalkState, at: number): WalkState => ({
  ...withLostTime(state, at),
  clock: stoppedAt(readClock(state.clock, at)),
  countdownEnds: null,
});

export function pause(state: WalkState, cause: PauseCause, at: number): WalkState {
  const { phase, pauses } = state;
  return {
    ...halt(state, at),
    phase: "paused",
    pausedBy: cause,
    pauses: phase === "round" ? { ...pauses, [cause]: pauses[cause] + 1 } : pauses,
  };
}

/** When a loss began: the detector waits a moment before it calls a few missed frames one. */
export const lossBegan = (at: number, agoMs: number) => at - Math.min(agoMs, LONGEST_REWIND_MS);

export function lose(state: WalkState, began: number): WalkState {
  const { phase, cue, clock, tracking } = state;
  if (phase !== "round" || !cue) return { ...state, lostAt: began, countdownEnds: null };
  return {
    ...state,
    lostAt: began,
    clock: stoppedAt(Math.max(readClock(clock, began), cue.out?.clockMs ?? cue.litMs)),
    cue: { ...cue, unbroken: false },
    tracking: { ...tracking, losses: tracking.losses + 1 },
  };
}

export function find(state: WalkState, at: number): WalkState {
  const found = { ...withLostTime(state, at), lostAt: null };
  if (state.phase === "countdown") return countDown(found, at);
  return state.phase === "round" ? { ...found, clock: { ...state.clock, since: at } } : found;
}
