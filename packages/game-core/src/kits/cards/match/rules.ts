import type { Random } from "../../../engine/random";
import type { BoardSize } from "../board";
import type { Attribute, Card } from "../card";

export const PENALTIES = ["none", "time", "point"] as const;
export type Penalty = (typeof PENALTIES)[number];

/** The time penalty. */
export const LOCK_OUT_MS = 5_000;

export const scoreOf = (penalty: Penalty, sets: number, wrongClaims: number) =>
  penalty === "point" ? sets - wrongClaims : sets;

export const TIER_NAMES = ["easy", "medium", "hard", "expert"] as const;
export type Tier = (typeof TIER_NAMES)[number];

export const TIERS = {
  easy: { fromMs: 20_000, toMs: 35_000, missRate: 0.3 },
  medium: { fromMs: 12_000, toMs: 20_000, missRate: 0.15 },
  hard: { fromMs: 6_000, toMs: 12_000, missRate: 0.07 },
  expert: { fromMs: 3_000, toMs: 6_000, missRate: 0.02 },
} as const satisfies Record<Tier, unknown>;

export const PACE_LIMITS = { min: 1, max: 10 } as const;

export interface Opponent {
  readonly tier: Tier;
  /** Multiplies every delay: at 2 the opponent takes twice as long. */
  readonly pace: number;
}

/** In play time. */
export type Plan = ReturnType<typeof planClaim>;

export function planClaim({ tier, pace }: Opponent, from: number, random: Random) {
  const { fromMs, toMs, missRate } = TIERS[tier];
  // A miss lets the whole window pass, and then another opens.
  const misses = random.next() < missRate;
  const delayMs = misses ? toMs : fromMs + random.next() * (toMs - fromMs);
  return { at: from + Math.round(delayMs * pace), misses };
}

const COURTESY_MS = 3_000;

/** An opponent lets a person finish choosing, but holding a card cannot stall it for ever. */
export const dueTime = ({ pace }: Opponent, plan: Plan, someoneIsChoosing: boolean) =>
  someoneIsChoosing && !plan.misses ? plan.at + Math.round(COURTESY_MS * pace) : plan.at;

/** Rises whenever the same set-up and inputs would give another match. */
export const MATCH_VERSION = 1;

export const MAX_PLAYERS = 8;

/** Who may select: anyone, the first to buzz, or the player whose turn it is. */
export type Claiming = "open" | "tap_zones" | "turns";

/** How long input is discarded while the board shows a verdict or deals. */
export type Locks = Readonly<Record<"validMs" | "invalidMs" | "refillingMs", number>>;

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
