import type { LogLine, Order, RecordedEvent } from "@playpath/game-core";
import type { GroupEvent } from "@playpath/game-core/set/online";

/** A line of the Live page's log, or a supervising clinician's command. */
export type Happening = LogLine | { readonly order: Order };

/** The learner's screen from one instant until the next frame's. */
export interface Frame<View = unknown> {
  /** Since play began, pauses included. */
  readonly atMs: number;
  /** The same instant on the device's monotonic clock, which the view's own times are on. */
  readonly deviceAt: number;
  /** Null where the screen cannot be drawn. */
  readonly view: View | null;
  /** Drawn from a stored event alone, which does not hold everything that the screen showed. */
  readonly still: boolean;
  /** The `seq` of the stored answer to the trial on the screen, whether or not it has come yet. */
  readonly answer: number | null;
  readonly happenings: readonly Happening[];
}

/** A screen that one stored event vouches for. */
export interface Still<View> {
  /** How long before the event it appeared. */
  readonly earlierMs: number;
  readonly view: View;
}

/** What a replay needs to know of an activity, beyond its rules. */
export interface Screenplay<View = unknown, Event = unknown> {
  isPaused(view: View): boolean;
  /** Nothing to look at, as between trials. */
  isBlank(view: View): boolean;
  /** The events that no correction has taken back, where an activity has corrections. */
  standing?(events: readonly Event[]): readonly Event[];
  happeningsIn(event: Event): Happening[];
  stillsOf(event: Event, before: View, all: readonly Event[]): Still<View>[];
}

export type StoredEvent = RecordedEvent;
export type StoredGroupEvent = StoredEvent & GroupEvent;

const ANSWERS = ["trial", "claim", "opponent_claim", "step", "head_turn"];

/** Whether an event settles a trial, a board or a cue. */
export const isAnswer = ({ kind }: { kind: string }) => ANSWERS.includes(kind);
