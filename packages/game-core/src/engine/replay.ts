import type { ActivityTypes } from "./activity";

/** A screen that one stored event vouches for. */
export interface Still<View> {
  /** How long before the event it appeared. */
  readonly earlierMs: number;
  readonly view: View;
}

/** With its place in its play session. */
export type Numbered<Event> = Event & { readonly seq: number };

/** What a replay needs to know of an activity, beyond its rules and its trial rows. */
export interface Replaying<
  T extends Pick<ActivityTypes, "view"> & { event: unknown } = ActivityTypes,
> {
  isPaused(view: T["view"]): boolean;
  /** Nothing to look at, as between trials. */
  isBlank(view: T["view"]): boolean;
  /** For events that cannot be played again: the screens that one shows to have followed `before`. */
  stillsOf(
    event: Numbered<T["event"]>,
    before: T["view"],
    all: readonly Numbered<T["event"]>[],
  ): Still<T["view"]>[];
  /** The view with its clock held at this instant, so that time does not run out on a still. */
  stopClock?(view: T["view"], at: number): T["view"];
}
