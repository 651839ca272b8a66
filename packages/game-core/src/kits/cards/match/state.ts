import type { StepOf } from "../../../engine/activity";
import type { Board, Table, Trio } from "../board";
import type { Attribute, Card } from "../card";
import type { MatchRules, Plan, Seat } from "./rules";

/** Play time, which a pause stops. A stopped clock can be restarted on any monotonic clock. */
export interface PlayClock {
  readonly bankedMs: number;
  /** On the monotonic clock. Null while stopped. */
  readonly runningSince: number | null;
}

export const NEW_CLOCK: PlayClock = { bankedMs: 0, runningSince: null };

/** In whole milliseconds, so that a tick at a deadline is never a rounding error short of it. */
export const playTime = ({ bankedMs, runningSince }: PlayClock, at: number) =>
  runningSince === null ? bankedMs : bankedMs + Math.max(0, Math.round(at - runningSince));

export const startClock = ({ bankedMs }: PlayClock, at: number): PlayClock => ({
  bankedMs,
  runningSince: at,
});

export const stoppedAt = (playMs: number): PlayClock => ({ bankedMs: playMs, runningSince: null });

/** When, on the monotonic clock, a play time will come. Null if it never will. */
export const momentOf = ({ bankedMs, runningSince }: PlayClock, playMs: number) =>
  runningSince === null || playMs === Infinity ? null : runningSince + playMs - bankedMs;

export type PlayerFigures = Readonly<typeof NO_FIGURES>;

export const NO_FIGURES = {
  score: 0,
  sets: 0,
  wrongClaims: 0,
  hintsUsed: 0,
  hintedSets: 0,
  /** Sets since this player's last wrong claim. */
  streak: 0,
  bestStreak: 0,
  /** Of those found without a hint. */
  fastestSetMs: null as number | null,
  /** The time that their sets took, each counted from when its board was ready. */
  findingMs: 0,
  errors: { number: 0, colour: 0, shading: 0, shape: 0 },
};

export interface Player {
  readonly seat: Seat;
  readonly figures: PlayerFigures;
  readonly selected: readonly Card[];
  readonly hint: { readonly set: Trio; readonly shown: number } | null;
  readonly lockedOutUntil: number | null;
  readonly plan: Plan | null;
}

export interface Claim {
  /** From 1, so that a screen can tell one claim from the next. */
  readonly number: number;
  readonly player: number;
  /** Fewer than three when a buzz lapsed. */
  readonly cards: readonly Card[];
  /** Where those cards lay. */
  readonly slots: readonly number[];
  readonly valid: boolean;
  readonly lapsed: boolean;
  readonly broken: readonly Attribute[];
  readonly hinted: boolean;
  readonly at: number;
  readonly tookMs: number;
}

export type Lock =
  | { readonly name: "valid"; readonly until: number; readonly boardBefore: Board }
  | { readonly name: "invalid" | "refilling"; readonly until: number };

/** The one player who may select, in Pass & Play. A turn has no time limit. */
export interface Floor {
  readonly player: number;
  readonly until: number | null;
}

export type EndReason = "no_sets_left" | "target_reached" | "time_up" | "stopped";

/** Every time in it is play time, in milliseconds from the deal. */
export interface MatchState {
  readonly version: number;
  readonly rules: MatchRules;
  readonly deck: readonly Card[];
  readonly random: number;
  readonly table: Table;
  readonly players: readonly Player[];
  readonly clock: PlayClock;
  /** When the state last changed. */
  readonly now: number;
  /** When the present board could first be played. */
  readonly readyAt: number;
  readonly lock: Lock | null;
  readonly floor: Floor | null;
  readonly lastClaim: Claim | null;
  /** Settled by the last claim at once. The match is `over` when that claim's locks have run. */
  readonly ending: { readonly reason: EndReason; readonly at: number } | null;
  readonly over: boolean;
}

/** Inputs name cards, not slots, so that a late one never lands on a card dealt since. */
export type PlayerInput = { readonly player: number } & (
  | { readonly type: "select" | "deselect"; readonly card: Card }
  | { readonly type: "claim"; readonly cards: Trio }
  | { readonly type: "hint" | "buzz" | "pass" }
);

export type MatchInput = PlayerInput | { readonly type: "tick" | "pause" | "resume" | "stop" };

/** `at` is in milliseconds on a monotonic clock. */
export type TimedMatchInput = MatchInput & { readonly at: number };

export type MatchEvent =
  | { readonly type: "claimed"; readonly claim: Claim }
  /** The board has more slots than before, because it held no set. */
  | { readonly type: "grew"; readonly size: number }
  | { readonly type: "ended"; readonly reason: EndReason }
  | {
      /** A `stale` claim named cards that have gone. `missed` is an opponent's window passing. */
      readonly type: "stale" | "selection_lost" | "hinted" | "buzzed" | "turn" | "missed";
      readonly player: number;
    };

export type MatchStep = StepOf<MatchState, MatchEvent>;

const NO_EVENTS: readonly MatchEvent[] = [];

export const quietly = (state: MatchState): MatchStep => ({ state, events: NO_EVENTS });

export const withPlayer = (state: MatchState, index: number, change: Partial<Player>) => ({
  ...state,
  players: state.players.map((player, i) => (i === index ? { ...player, ...change } : player)),
});
