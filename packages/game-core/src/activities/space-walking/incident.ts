import type { Concern, StopReason } from "../../engine/vocabulary";
import { endPlay, stop } from "./ending";
import { eventOf } from "./events";
import { pause } from "./running";
import { andThen, type Change, quietly, type WalkState } from "./state";

/** A report from the learner's home is a play session whose game never begins. */
const inGame = ({ phase }: WalkState) => phase !== "new";

/** The adult has begun to report a fall. That pauses play, and is a concern from this moment. */
export function openIncident(state: WalkState, at: number): Change {
  if (state.incident) return quietly(state);
  const running = state.phase === "round" || state.phase === "countdown";
  return {
    state: { ...(running ? pause(state, "asked", at) : state), incident: { stop: null } },
    events: [eventOf("incident", { report: "opened", inGame: inGame(state) })],
  };
}

/** The only way in which an open report leaves no concern. A stop that was waiting takes effect. */
export function withdrawIncident(state: WalkState, at: number): Change {
  if (!state.incident) return quietly(state);
  const reason = inGame(state) ? state.incident.stop : "learner_stop";
  const events = [eventOf("incident", { report: "withdrawn", inGame: inGame(state) })];
  return andThen({ state: { ...state, incident: null }, events }, (withdrawn) =>
    reason ? stop(withdrawn, reason, at) : quietly(withdrawn),
  );
}

/** Distress outranks the way in which the round had ended, and that outranks any later stop. */
function endWith(state: WalkState, concern: Concern, otherwise: StopReason, at: number): Change {
  const reason = state.incident?.stop === "distress" ? "distress" : (state.ending ?? otherwise);
  return endPlay({ ...state, incident: null }, reason, concern, at);
}

export const reportIncident = (state: WalkState, concern: Concern, at: number) =>
  endWith(state, concern, "distress", at);

/**
 * A supervising clinician's stop waits for the adult's answer, since nothing is recorded after it.
 * Any other ends play at once, and leaves the report standing.
 */
export function stopAroundIncident(state: WalkState, reason: StopReason, at: number): Change {
  const { incident } = state;
  if (!incident) return stop(state, reason, at);
  if (reason !== "clinician_stop" && reason !== "distress") {
    return endWith(state, "possible_fall", incident.stop ?? reason, at);
  }
  const settled = incident.stop === reason || incident.stop === "distress";
  return quietly(settled ? state : { ...state, incident: { stop: reason } });
}
