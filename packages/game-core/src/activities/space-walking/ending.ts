import type { Concern, StopReason } from "../../engine/vocabulary";
import { eventOf } from "./events";
import { halt } from "./running";
import { andThen, type Change, quietly, type WalkState } from "./state";

const inRound = ({ cue, ending }: WalkState) => cue !== null && ending === null;

/** Records the round as it stands, and asks about dizziness. */
export function endRound(state: WalkState, ending: StopReason, at: number): Change {
  const halted = halt(state, at);
  const { clock, pauses, tracking } = halted;
  const finished = ending === "completed";
  return {
    state: { ...halted, phase: "rating_after", pausedBy: null, ending },
    events: [eventOf("round", { finished, clockMs: Math.round(clock.bankedMs), pauses, tracking })],
  };
}

export function endPlay(
  state: WalkState,
  stopReason: StopReason,
  concern: Concern | null,
  at: number,
): Change {
  return andThen(inRound(state) ? endRound(state, stopReason, at) : quietly(state), (over) => ({
    state: { ...over, phase: "ended" },
    events: [eventOf("stop", { stopReason, concern })],
  }));
}

/**
 * Stop ends the round at once. A player who stops early is the likeliest to be dizzy, so they are
 * still asked, unless they are distressed. Stop at the question leaves it unanswered.
 */
export function stop(state: WalkState, reason: StopReason, at: number): Change {
  if (reason === "distress") return endPlay(state, reason, null, at);
  if (inRound(state) && reason !== "interrupted") return endRound(state, reason, at);
  return endPlay(state, state.ending ?? reason, null, at);
}
