import type { BoardSize } from "../board";
import type { Attribute, Card } from "../card";
import type { Opponent } from "../opponents";
import type { Penalty } from "../penalties";

/** Rises whenever the same set-up and inputs would give another match. */
export const MATCH_VERSION = 1;

export const MAX_PLAYERS = 8;

/** Who may select: anyone, the first to buzz, or the player whose turn it is. */
export type Claiming = "open" | "tap_zones" | "turns";

/** How long input is discarded while the board shows a verdict or deals. */
export interface Locks {
  readonly validMs: number;
  readonly invalidMs: number;
  readonly refillingMs: number;
}

export const NO_LOCKS: Locks = { validMs: 0, invalidMs: 0, refillingMs: 0 };
export const SCREEN_LOCKS: Locks = { validMs: 600, invalidMs: 900, refillingMs: 500 };

export interface MatchRules {
  readonly boardSize: BoardSize;
  /** An attribute that all cards share, which leaves a deck of 27. */
  readonly fixedAttribute: Attribute | null;
  readonly penalty: Penalty;
  readonly timeLimitMs: number | null;
  /** The match ends when a player reaches this score. Null plays the deck out. */
  readonly targetScore: number | null;
  /** For each player. Null is unlimited. */
  readonly hintLimit: number | null;
  readonly claiming: Claiming;
  /** How long a player who has buzzed has to choose three cards. */
  readonly buzzWindowMs: number;
  readonly locks: Locks;
}

export const STANDARD_RULES: MatchRules = {
  boardSize: 12,
  fixedAttribute: null,
  penalty: "none",
  timeLimitMs: null,
  targetScore: null,
  hintLimit: 0,
  claiming: "open",
  buzzWindowMs: 6_000,
  locks: NO_LOCKS,
};

export type Seat = { readonly kind: "human" } | ({ readonly kind: "computer" } & Opponent);

export const HUMAN: Seat = { kind: "human" };

export interface MatchSetup {
  readonly seed: number;
  readonly rules: MatchRules;
  /** A player is known by their index here. */
  readonly seats: readonly Seat[];
  /** The order of dealing, in place of the seed's shuffle. */
  readonly deck?: readonly Card[];
}
