import type { ActivityEvent } from "../../engine/activity";
import type { MovementEvent } from "./schemas";

export type PayloadOf<Event extends ActivityEvent, Kind> = Extract<
  Event,
  { kind: Kind }
>["payload"];

/** Gives the function that makes any of these events. */
export const eventMaker =
  <Event extends ActivityEvent>() =>
  <Kind extends Event["kind"]>(kind: Kind, payload: PayloadOf<Event, Kind>) =>
    ({ kind, version: 1, payload, detail: {} }) as ActivityEvent as Event;

export const eventOf = eventMaker<MovementEvent>();

export const payloadsOf = <Event extends ActivityEvent, Kind extends Event["kind"]>(
  events: readonly Event[],
  kind: Kind,
) =>
  events.flatMap((event) => (event.kind === kind ? [event.payload as PayloadOf<Event, Kind>] : []));

const KINDS: Record<MovementEvent["kind"], true> = {
  command: true,
  plan: true,
  adult_present: true,
  rating: true,
  set_up: true,
  round: true,
  incident: true,
  stop: true,
};

/** False for one of the game's own. */
export const isKitEvent = (event: ActivityEvent): event is MovementEvent =>
  Object.hasOwn(KINDS, event.kind);
