import type { PayloadOf, WalkEvent } from "./event-schema";

export const eventOf = <Kind extends WalkEvent["kind"]>(kind: Kind, payload: PayloadOf<Kind>) =>
  ({ kind, version: 1, payload, detail: {} }) as WalkEvent;

export const payloadsOf = <Kind extends WalkEvent["kind"]>(
  events: readonly WalkEvent[],
  kind: Kind,
) => events.flatMap((event) => (event.kind === kind ? [event.payload as PayloadOf<Kind>] : []));
