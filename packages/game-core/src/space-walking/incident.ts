import type { Concern, StopReason } from "../play/vocabulary";
import { endPlay, stop } from "./ending";
import { pause } from "./running";
import { andThen, type Change, quietly, type WalkState } from "./state";

/** The adult has begun to report a fall, which pauses play. */
export function openIncident(state: WalkState, at: number): Change {
  if (state.incident) return quietly(state);
  const running = state.phase === "round" || state.phase === "countdown";
  return quietly({ ...(running ? pause(state, "asked", at) : state), incident: { stop: null } });
}

/** Nothing is reported after all, so a stop that was waiting takes effect. */
export function closeIncident(state: WalkState, at: number): Change {
  if (!state.incident) return quietly(state);
  const closed = { ...state, incident: null };
  return state.incident.stop ? stop(closed, state.incident.stop, at) : quietly(closed);
}

export function reportIncident(state: WalkState, concern: Concern, at: number): Change {
  const reason = state.incident?.stop === "distress" ? "distress" : (state.ending ?? "distress");
  return endPlay({ ...state, incident: null }, reason, concern, at);
}

/** A supervising clinician's stop waits for an open report, since nothing is recorded after it. */
export function stopAroundIncident(state: WalkState, reason: StopReason, at: number): Change {
  const { incident } = state;
  if (incident && (reason === "clinician_stop" || reason === "distress")) {
    const settled = incident.stop === reason || incident.stop === "distress";
    return quietly(settled ? state : { ...state, incident: { stop: reason } });
  }
  return andThen(closeIncident(state, at), (closed) =>
    closed.phase === "ended" ? quietly(closed) : stop(closed, reason, at),
  );
}
