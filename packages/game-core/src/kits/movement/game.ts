// What a movement game supplies to the kit, which makes an activity of it: see `movementRules`.

import type { Activity, ActivityEvent, Progress } from "../../engine/activity";
import type { GoalPlay } from "../../engine/play/goal-play";
import type { LogLine, Order } from "../../engine/supervision";
import type { RoundPlan, Sensed } from "./schemas";
import type { HeadDirection, Movement, MovementInput, Reach, StepDirection } from "./vocabulary";

export interface MovementSettings {
  /** Where play begins until a round or a clinician has set the level. */
  readonly startLevel: number;
  /** The highest level that is played. */
  readonly ceiling: number;
  readonly reach: Reach;
  /** A rating above this ends play. */
  readonly symptomLimit: number;
  /** What the clinic tells the family after a fall or dizziness. */
  readonly advice: string;
  /** How long a device may go without hearing that the assignment still stands. */
  readonly offlineDays: number;
  readonly goal?: GoalPlay | undefined;
}

/** What a game asks of the player, and so what the camera or a fallback must look for. */
export interface Asking {
  /** Set-up practises each of these, and scales the detector to it. */
  readonly stepDirections: readonly StepDirection[];
  readonly headDirections: readonly HeadDirection[];
  /** The movement to make now, if any. Once `out`, the player must come back to the centre. */
  readonly cue: { number: number; movement: Movement; out: boolean } | null;
  /** How often a supervising clinician has had this cue given again. */
  readonly repeats: number;
}

/** A game's own share of each of its activity's types. */
export interface GameTypes {
  settings: MovementSettings;
  plan: RoundPlan;
  progress: Progress;
  state: unknown;
  /** Beside what is `Sensed`. It holds movements or features of a window of time, never a pose. */
  input: { readonly type: string };
  event: ActivityEvent;
  view: Asking;
  figures: object;
}

/** All that a game knows of its play session. It never sees set-up, a pause or a fall. */
export interface Round<G extends GameTypes> {
  readonly settings: G["settings"];
  readonly plan: G["plan"];
  readonly input: MovementInput | null;
  readonly game: G["state"];
}

/** The round's clock, which stands still while play is paused or tracking is lost. */
export interface RoundTime {
  readonly clockMs: number;
  readonly running: boolean;
}

/** What a game makes of an input, an order or a deadline. */
export interface Turn<G extends GameTypes> {
  readonly game: G["state"];
  readonly events?: readonly G["event"][];
  /** The player moved, which puts off the pause for standing still. */
  readonly moved?: true;
  /** The round is complete, whatever time is left. */
  readonly over?: true;
}

export interface Score<G extends GameTypes> {
  /** Whatever the game counts, each with the input that made it. */
  readonly trials: readonly { readonly input: MovementInput }[];
  /** The latest time in its events, which stands in if the round's own record has not arrived. */
  readonly clockMs: number;
  readonly figures: G["figures"];
}

export interface MovementGame<G extends GameTypes = GameTypes>
  extends Pick<Activity, "key" | "rulesVersion"> {
  /** False for a game in which keeping still is play, such as a balance or a puzzle. */
  readonly pausesWhenStill: boolean;
  planAt(level: number, settings: G["settings"], playSessionId: string): G["plan"];
  /** Null for a round that only the game ends. */
  durationOf(plan: G["plan"]): number | null;
  start(seed: number): G["state"];
  /** The clock starts, after the first countdown or after a pause. */
  run(round: Round<G>, clockMs: number): G["state"];
  /** The camera has lost the player. The clock goes back to when it did, but not before `keptMs`. */
  lose(round: Round<G>): { readonly game: G["state"]; readonly keptMs: number };
  /** Null for an input that it ignores. Nothing may score unless the clock is running. */
  play(round: Round<G>, input: Sensed | G["input"], time: RoundTime): Turn<G> | null;
  /** What it next does by itself, such as a beat or the end of a hold. */
  deadline?(round: Round<G>): { readonly clockMs: number; meet(): Turn<G> } | null;
  view(round: Round<G>): G["view"];
  /** What a supervising clinician can order for the present cue, while the clock runs. */
  readonly orders: readonly string[];
  obey(round: Round<G>, order: Order, clockMs: number): Turn<G> | null;
  /** One of its own events, for the supervisor's log. */
  line(event: G["event"]): LogLine | null;
  /** Takes its own events. Some may be missing. */
  score(events: readonly G["event"][]): Score<G>;
}
