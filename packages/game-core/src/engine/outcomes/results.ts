// What an activity may add to the results that every activity has: points, levels and adherence.
import type { OpenRelease } from "../content/release";
import type { ObservedPlay, RecordTypes } from "./measure";

/** A change of level that play made. It may have further fields, for the activity's own wording. */
export interface LevelMove {
  readonly cause: string;
  readonly from: number;
  readonly to: number;
}

export interface AssignmentScope<T extends RecordTypes = RecordTypes> {
  /** All of the assignment's play in start order, whether or not it counts. */
  readonly play: readonly ObservedPlay<T>[];
  /** Of that, the period's. */
  readonly shown: readonly ObservedPlay<T>[];
}

export interface LearnerScope<T extends RecordTypes = RecordTypes> {
  /** All of the learner's play of the activity in start order, whether or not it counts. */
  readonly play: readonly ObservedPlay<T>[];
  /** How many periods before the latest are asked for. */
  readonly back: number;
  /** The current release of each concept that was assigned or played. */
  readonly concepts: readonly OpenRelease[];
  /** Gives the releases that each of these play sessions was played from. */
  releasesOf(playSessionIds: readonly string[]): Promise<Map<string, readonly OpenRelease[]>>;
}

export interface PlaySessionScope<T extends RecordTypes = RecordTypes> {
  readonly play: ObservedPlay<T>;
  readonly events: readonly (T["event"] & { readonly seq: number })[];
  /** Those that it was played from, if it asks for concepts. */
  readonly releases: readonly OpenRelease[];
  /** The names of those concepts, by their keys. */
  readonly labels: Readonly<Record<string, string>>;
}

export interface ResultRules<T extends RecordTypes = RecordTypes> {
  /** How many play sessions one chart holds, if not `PERIOD_LENGTH`. */
  readonly periodLength?: number;
  /** The level on which play resumes. Without it, that is the level reached. */
  levelOf?(settings: T["settings"], reached: number | null): number;
  /** The changes of level within a play session. Without it, those of a supervising clinician. */
  movesIn?(summary: T["summary"]): LevelMove[];
  /** Why a play session left the learner on another level. Null where there is nothing to tell. */
  moveAfter?(summary: T["summary"], to: number): LevelMove | null;
  /** The figures for its own panels. All but the last are taken from summaries alone. */
  ofAssignment?(scope: AssignmentScope<T>): unknown;
  ofLearner?(scope: LearnerScope<T>): Promise<unknown>;
  ofPlaySession?(scope: PlaySessionScope<T>): unknown;
}
