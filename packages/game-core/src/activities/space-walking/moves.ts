import { readClock } from "./clock";
import { lightCue } from "./cues";
import type { Movement } from "./directions";
import { endRound } from "./ending";
import { eventOf } from "./events";
import { levelAt, UNTIMED_STEPS } from "./levels";
import { andThen, type Change, type Cue, quietly, type WalkState } from "./state";
import type { WalkInput } from "./vocabulary";

/** The cue that may be answered now, if `by` may answer it. The fallbacks stand in for each other. */
function openCue({ cue, clock, input }: WalkState, by: WalkInput): Cue | null {
  if (!cue || clock.since === null || (by === "camera") !== (input === "camera")) return null;
  // A mat cannot feel a head turn: the supporter confirms it.
  return by === "mat" && cue.movement.kind === "head_turn" ? null : cue;
}

const asksFor = ({ movement }: Cue, made: Movement) =>
  movement.kind === made.kind && movement.direction === made.direction;

export function complete(state: WalkState, cue: Cue, input: WalkInput, at: number): Change {
  const { plan } = state;
  const { movement, litMs, unbroken } = cue;
  const clockMs = readClock(state.clock, at);
  const timing = {
    input: input === "mat" && state.input !== "mat" ? "pad" : input,
    clockMs: Math.round(clockMs),
    outMs: cue.out?.by === input ? Math.round(cue.out.clockMs - litMs) : null,
    totalMs: Math.round(clockMs - litMs),
    unbroken,
  } as const;
  const moved = { ...state, movedMs: clockMs };
  const scored: Change =
    movement.kind === "step"
      ? {
          state: { ...moved, steps: state.steps + 1 },
          events: [eventOf("step", { direction: movement.direction, ...timing })],
        }
      : {
          state: { ...moved, headTurns: state.headTurns + 1 },
          events: [eventOf("head_turn", { direction: movement.direction, ...timing })],
        };

  const next = movement.kind === "step" && levelAt(plan.level).headTurns ? "head_turn" : "step";
  return andThen(scored, (after) =>
    next === "step" && plan.form === "twenty_steps" && after.steps === UNTIMED_STEPS
      ? endRound(after, "completed", at)
      : quietly(lightCue(after, next, clockMs)),
  );
}

/** A wrong movement leaves the very same state, so that it is neither penalised nor recorded. */
export function goOut(state: WalkState, made: Movement, by: WalkInput, at: number): Change {
  const cue = openCue(state, by);
  if (!cue || cue.out || !asksFor(cue, made)) return quietly(state);
  const clockMs = readClock(state.clock, at);
  return quietly({ ...state, movedMs: clockMs, cue: { ...cue, out: { clockMs, by } } });
}

/** Once out to the lit tile, any way back to the centre completes the step. */
export function comeBack(state: WalkState, made: Movement, by: WalkInput, at: number): Change {
  const cue = openCue(state, by);
  return cue?.out?.by === by && cue.movement.kind === made.kind
    ? complete(state, cue, by, at)
    : quietly(state);
}

export function abandon(state: WalkState): Change {
  const { cue } = state;
  return quietly(cue?.out ? { ...state, cue: { ...cue, out: null } } : state);
}

export function confirm(state: WalkState, number: number, at: number): Change {
  const cue = openCue(state, "supporter");
  return cue?.number === number ? complete(state, cue, "supporter", at) : quietly(state);
}
