// The round and its clock: the countdown, pauses, lost tracking, the game's turns and the end.
import type { StopReason } from "../../engine/vocabulary";
import { eventOf } from "./events";
import type { GameTypes, MovementGame, Turn } from "./game";
import {
  andThen,
  type Change,
  type MovementState,
  quietly,
  readClock,
  stoppedAt,
  timeOf,
} from "./state";
import type { PauseCause } from "./vocabulary";

export const COUNTDOWN_MS = 3_000;
/** A shorter loss of tracking only stops the clock. */
const AWAY_MS = 3_000;
const STILL_MS = 10_000;
/** The most that a loss can give back, whatever the detector says. */
const LONGEST_REWIND_MS = 2_000;

export const countDown = (state: MovementState, at: number): MovementState => ({
  ...state,
  phase: "countdown",
  pausedBy: null,
  countdownEnds: state.lostAt === null ? at + COUNTDOWN_MS : null,
});

function run(rules: MovementGame, state: MovementState, at: number): MovementState {
  const { bankedMs } = state.clock;
  return {
    ...state,
    game: rules.run(state, bankedMs),
    phase: "round",
    begun: true,
    countdownEnds: null,
    clock: { bankedMs, since: at },
    movedMs: bankedMs,
  };
}

/** Counts the time for which a loss has held up the round. */
function withLostTime(state: MovementState, at: number): MovementState {
  const { phase, lostAt, tracking } = state;
  if (phase !== "round" || lostAt === null) return state;
  return { ...state, tracking: { ...tracking, lostMs: tracking.lostMs + Math.round(at - lostAt) } };
}

const halt = (state: MovementState, at: number): MovementState => ({
  ...withLostTime(state, at),
  clock: stoppedAt(readClock(state.clock, at)),
  countdownEnds: null,
});

export function pause(state: MovementState, cause: PauseCause, at: number): MovementState {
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

export function lose(rules: MovementGame, state: MovementState, began: number): MovementState {
  const { phase, clock, tracking } = state;
  if (phase !== "round") return { ...state, lostAt: began, countdownEnds: null };
  const { game, keptMs } = rules.lose(state);
  return {
    ...state,
    game,
    lostAt: began,
    clock: stoppedAt(Math.max(readClock(clock, began), keptMs)),
    tracking: { ...tracking, losses: tracking.losses + 1 },
  };
}

export function find(state: MovementState, at: number): MovementState {
  const found = { ...withLostTime(state, at), lostAt: null };
  if (state.phase === "countdown") return countDown(found, at);
  return state.phase === "round" ? { ...found, clock: { ...state.clock, since: at } } : found;
}

export const inRound = ({ begun, ending }: MovementState) => begun && ending === null;

/** Records the round as it stands, and asks about dizziness. */
export function endRound(state: MovementState, ending: StopReason, at: number): Change {
  const halted = halt(state, at);
  const { clock, pauses, tracking } = halted;
  const finished = ending === "completed";
  return {
    state: { ...halted, phase: "rating_after", pausedBy: null, ending },
    events: [eventOf("round", { finished, clockMs: Math.round(clock.bankedMs), pauses, tracking })],
  };
}

export function takeTurn(state: MovementState, turn: Turn<GameTypes> | null, at: number): Change {
  if (!turn) return quietly(state);
  const { game, events = [], moved, over } = turn;
  const movedMs = moved ? readClock(state.clock, at) : state.movedMs;
  return andThen({ state: { ...state, game, movedMs }, events }, (after) =>
    over && inRound(after) ? endRound(after, "completed", at) : quietly(after),
  );
}

interface Deadline {
  readonly at: number;
  /** `now` is when it was noticed, which can be later. */
  meet(now: number): Change;
}

const NEVER = Number.POSITIVE_INFINITY;

export function deadlineOf(rules: MovementGame, state: MovementState): Deadline | null {
  const { phase, countdownEnds, lostAt, clock, movedMs } = state;
  if (phase === "countdown" && countdownEnds !== null) {
    // The clock starts when the first cue is given, so a late timer costs the player nothing.
    return { at: countdownEnds, meet: (now) => quietly(run(rules, state, now)) };
  }
  if (phase !== "round") return null;
  if (lostAt !== null) {
    const at = lostAt + AWAY_MS;
    return { at, meet: () => quietly(pause(state, "away", at)) };
  }

  const duration = rules.durationOf(state.plan) ?? NEVER;
  const own = rules.deadline?.(state);
  const stillMs = rules.pausesWhenStill ? movedMs + STILL_MS : NEVER;
  const dueMs = Math.min(duration, stillMs, own?.clockMs ?? NEVER);
  const at = timeOf(clock, dueMs);
  if (at === null || at === NEVER) return null;
  if (dueMs === own?.clockMs) return { at, meet: () => takeTurn(state, own.meet(), at) };
  const due = { ...state, clock: stoppedAt(dueMs) };
  return dueMs === duration
    ? { at, meet: () => endRound(due, "completed", at) }
    : { at, meet: () => quietly(pause(due, "still", at)) };
}

/**
 * Meets the deadlines that have passed, whether or not their ticks came. A movement at the very
 * moment of a deadline is in time.
 */
export function catchUp(
  rules: MovementGame,
  state: MovementState,
  now: number,
  isTick: boolean,
): Change {
  const deadline = deadlineOf(rules, state);
  if (!deadline || deadline.at > now || (deadline.at === now && !isTick)) return quietly(state);
  return andThen(deadline.meet(now), (next) => catchUp(rules, next, now, isTick));
}
