import type { ClaimEvent, Search, SetEvent } from "./event-schema";

/** With no hint from the screen, and no help from a person. */
export const isUnaided = ({ hints, prompt }: Search) => hints === 0 && prompt === undefined;

export function outcomeOfClaim({ kind, payload }: ClaimEvent) {
  if (kind === "opponent_claim") return "taken";
  if (!payload.correct) return "wrong";
  if (payload.attempt > 1) return "right_on_retry";
  if (isUnaided(payload)) return "independent";
  return payload.prompt ? "prompted" : "hinted";
}

type Correction = Extract<SetEvent, { kind: "correction" }>["payload"];

function isTakenBack(event: SetEvent, { board, attempt, atMs }: Correction): boolean {
  if (event.kind === "rung_change") {
    const { reason } = event.payload;
    return event.payload.atMs === atMs && (reason === "mastered" || reason === "struggling");
  }
  if (event.kind !== "claim") return false;
  return event.payload.board === board && event.payload.attempt === attempt;
}

/** The events that no later correction has taken back. */
export const standingEvents = <Event extends SetEvent>(events: readonly Event[]): Event[] =>
  events.filter(
    (event, index) =>
      !events.some(
        (later: SetEvent, at) =>
          at > index && later.kind === "correction" && isTakenBack(event, later.payload),
      ),
  );
