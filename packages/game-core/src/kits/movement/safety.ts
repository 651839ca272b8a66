// How a play session ends, and what makes that a concern: dizziness, or the report of a fall.
import type { Concern, StopReason } from "../../engine/vocabulary";
import { eventOf } from "./events";
import { endRound, inRound, pause } from "./round";
import { andThen, type Change, type MovementState, quietly } from "./state";
import type { Rating } from "./vocabulary";

function endPlay(
  state: MovementState,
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
function stop(state: MovementState, reason: StopReason, at: number): Change {
  if (reason === "distress") return endPlay(state, reason, null, at);
  if (inRound(state) && reason !== "interrupted") return endRound(state, reason, at);
  return endPlay(state, state.ending ?? reason, null, at);
}

export function rate(state: MovementState, rating: Rating | null, at: number): Change {
  const { phase, settings, ending, askingAdult } = state;
  if (phase !== "rating_before" && phase !== "rating_after") return quietly(state);
  if (rating === null && !askingAdult) return quietly({ ...state, askingAdult: true });
  const when = phase === "rating_before" ? "before" : "after";
  const dizzy = rating !== null && rating > settings.symptomLimit;
  const events = [eventOf("rating", { when, rating, ...(askingAdult && { byAdult: true }) })];
  return andThen({ state: { ...state, askingAdult: false }, events }, (rated) =>
    dizzy || ending
      ? endPlay(rated, ending ?? "distress", dizzy ? "symptoms" : null, at)
      : quietly({ ...rated, phase: "set_up" }),
  );
}

/** A report from the learner's home is a play session whose game never begins. */
const inGame = ({ phase }: MovementState) => phase !== "new";

/** The adult has begun to report a fall. That pauses play, and is a concern from this moment. */
export function openIncident(state: MovementState, at: number): Change {
  if (state.incident) return quietly(state);
  const running = state.phase === "round" || state.phase === "countdown";
  return {
    state: { ...(running ? pause(state, "asked", at) : state), incident: { stop: null } },
    events: [eventOf("incident", { report: "opened", inGame: inGame(state) })],
  };
}

/** The only way in which an open report leaves no concern. A stop that was waiting takes effect. */
export function withdrawIncident(state: MovementState, at: number): Change {
  if (!state.incident) return quietly(state);
  const reason = inGame(state) ? state.incident.stop : "learner_stop";
  const events = [eventOf("incident", { report: "withdrawn", inGame: inGame(state) })];
  return andThen({ state: { ...state, incident: null }, events }, (withdrawn) =>
    reason ? stop(withdrawn, reason, at) : quietly(withdrawn),
  );
}

/** Distress outranks the way in which the round had ended, and that outranks any later stop. */
function endWith(
  state: MovementState,
  concern: Concern,
  otherwise: StopReason,
  at: number,
): Change {
  const reason = state.incident?.stop === "distress" ? "distress" : (state.ending ?? otherwise);
  return endPlay({ ...state, incident: null }, reason, concern, at);
}

export const reportIncident = (state: MovementState, concern: Concern, at: number) =>
  endWith(state, concern, "distress", at);

/**
 * A supervising clinician's stop waits for the adult's answer, since nothing is recorded after it.
 * Any other ends play at once, and leaves the report standing.
 */
export function stopAroundIncident(state: MovementState, reason: StopReason, at: number): Change {
  const { incident } = state;
  if (!incident) return stop(state, reason, at);
  if (reason !== "clinician_stop" && reason !== "distress") {
    return endWith(state, "possible_fall", incident.stop ?? reason, at);
  }
  const settled = incident.stop === reason || incident.stop === "distress";
  return quietly(settled ? state : { ...state, incident: { stop: reason } });
}
