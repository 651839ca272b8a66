import { momentOf, playTime, startClock, stoppedAt } from "../clock";
import { end } from "./claims";
import { move } from "./moves";
import type { TimedMatchInput } from "./state";
import { type MatchInput, type MatchState, type MatchStep, quietly } from "./state";
import { fireTimer, nextTimer } from "./timers";

/** When, on the monotonic clock, the match next needs a tick. */
export const nextMatchDeadline = (state: MatchState) => momentOf(state.clock, nextTimer(state));

const then = (first: MatchStep, second: MatchStep): MatchStep =>
  first.events.length === 0
    ? second
    : { state: second.state, events: [...first.events, ...second.events] };

/** Each timer runs at its own time, so a match is the same however late or seldom its ticks are. */
function catchUp(from: MatchStep, now: number): MatchStep {
  let step = from;
  for (let time = nextTimer(step.state); time <= now; time = nextTimer(step.state)) {
    step = then(step, fireTimer({ ...step.state, now: time }));
  }
  return step;
}

function apply(state: MatchState, input: MatchInput, at: number): MatchStep {
  const paused = state.clock.runningSince === null;
  switch (input.type) {
    case "tick":
      return quietly(state);
    case "pause":
      return quietly(paused ? state : { ...state, clock: stoppedAt(state.now) });
    case "resume":
      return quietly(paused ? { ...state, clock: startClock(state.clock, at) } : state);
    case "stop":
      return end(state, "stopped");
    default:
      return move(state, input);
  }
}

/** Gives back the very same state for an input that it ignores, unless a timer was due. */
export function stepMatch(state: MatchState, input: TimedMatchInput): MatchStep {
  const now = Math.max(state.now, playTime(state.clock, input.at));
  const before = catchUp(quietly(state), now);
  if (before.state.over) return before;

  const current = { ...before.state, now };
  const applied = apply(current, input, input.at);
  if (applied.state === current) return then(before, { ...applied, state: before.state });
  return catchUp(then(before, applied), now);
}

/** A paused copy to store as JSON. A `resume` on any clock carries on from this very moment. */
export const savedMatch = (state: MatchState, at: number) =>
  stepMatch(state, { type: "pause", at }).state;
