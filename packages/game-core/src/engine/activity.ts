import type { ContentRequest, LoadedContent } from "./content/loading";
import type { ContentProblem } from "./content/problem";
import type { Result } from "./result";
import type { LogLine, Offer, OpenTrial, Order } from "./supervision";
import type { Concern, Hazard, StopReason } from "./vocabulary";

export interface Moment {
  /** Milliseconds on a monotonic clock. Every duration and deadline is measured on it. */
  readonly at: number;
  /** Milliseconds since 1970 on the device's own clock, which may be wrong. */
  readonly wall: number;
}

/** An input as it is sent, before the runner stamps it. */
export type Untimed<T> = T extends unknown ? Omit<T, keyof Moment> : never;

/** What every activity understands. */
export type CommonInput =
  | { readonly type: "tick" | "pause" | "resume" }
  | { readonly type: "stop"; readonly reason: Exclude<StopReason, "completed"> };

export interface ActivityEvent {
  readonly kind: string;
  readonly version: number;
  readonly payload: unknown;
  readonly detail: unknown;
}

export interface Progress {
  /** Null until play or a clinician has set one: the activity then chooses where to start. */
  readonly level: number | null;
}

export interface Summary {
  readonly stopReason: StopReason | null;
  /** Trials, steps or claims answered: whatever the activity counts. */
  readonly trials: number;
  /** What happened that holds play until a clinician has looked. */
  readonly concern?: Concern | null;
  /** How many reports of a fall were opened and withdrawn. Absent if none was opened. */
  readonly reports?: { readonly opened: number; readonly withdrawn: number };
  /** A report of a fall that was made outside any game, so that nothing was played. */
  readonly reportOnly?: true;
  /** Played as a goal's baseline or maintenance. */
  readonly assessment?: true;
}

export interface ActivityTypes {
  settings: unknown;
  content: unknown;
  progress: Progress;
  state: unknown;
  input: { readonly type: string };
  event: ActivityEvent;
  view: unknown;
  summary: Summary;
}

export type Input<T extends ActivityTypes> = T["input"] | CommonInput;
export type TimedInput<T extends ActivityTypes> = Input<T> & Moment;
export type Audience = "learner" | "supervisor";

export interface Start<T extends ActivityTypes> {
  readonly playSessionId: string;
  readonly seed: number;
  readonly settings: T["settings"];
  readonly content: T["content"];
  readonly progress: T["progress"];
}

export interface StepOf<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

export type Step<T extends ActivityTypes> = StepOf<T["state"], T["event"]>;

/** What an activity adds to the pause, resume, stop and distress that every activity takes. */
export interface Supervision<T extends ActivityTypes> {
  /** The trial that awaits a response, if any. */
  trial(state: T["state"]): OpenTrial | null;
  offers(state: T["state"]): Offer[];
  /** Is given only an order that is on offer, and in time. */
  obey(state: T["state"], order: Order, moment: Moment): Step<T>;
  /** Null for an event that the log leaves out. */
  line(event: T["event"]): LogLine | null;
}

/** The rules of one activity, as pure functions over plain JSON. */
export interface Activity<T extends ActivityTypes = ActivityTypes> {
  readonly key: string;
  /** Rises whenever the same seed and inputs would give other events. */
  readonly rulesVersion: number;
  /** A concern holds every activity that has the same one. */
  readonly hazard: Hazard | null;
  readonly initialProgress: T["progress"];
  /** The settings for a learner who must never be shown these concepts and categories. */
  exclude(settings: T["settings"], excluded: readonly string[]): T["settings"];
  /** Gathers what these settings need. Content that it accepts can be played to the end. */
  loadContent(
    request: ContentRequest<T["settings"]>,
  ): Result<LoadedContent<T["content"]>, ContentProblem[]>;
  /** The highest level that a clinician may choose, or null where there are no levels. */
  topLevel(settings: T["settings"]): number | null;
  start(start: Start<T>): T["state"];
  /** Gives back the very same state for an input that it ignores. */
  step(state: T["state"], input: TimedInput<T>): Step<T>;
  /** When, on the monotonic clock, the state next needs a tick. */
  nextDeadline(state: T["state"]): number | null;
  view(state: T["state"], audience: Audience): T["view"];
  readonly supervision: Supervision<T>;
  /** Takes the events that have arrived, in order. Some may be missing. */
  summarise(events: readonly T["event"][]): T["summary"];
  /**
   * A device folds its unsent play over a snapshot that may already hold part of it, so folding
   * one play session twice must give the same as folding it once.
   */
  advance(progress: T["progress"], summary: T["summary"]): T["progress"];
}
