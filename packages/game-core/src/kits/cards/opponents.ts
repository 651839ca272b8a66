import type { Random } from "../../engine/random";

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
export interface Plan {
  readonly at: number;
  /** A miss lets the whole window pass, and then another opens. */
  readonly misses: boolean;
}

export function planClaim({ tier, pace }: Opponent, from: number, random: Random): Plan {
  const { fromMs, toMs, missRate } = TIERS[tier];
  const misses = random.next() < missRate;
  const delayMs = misses ? toMs : fromMs + random.next() * (toMs - fromMs);
  return { at: from + Math.round(delayMs * pace), misses };
}

const COURTESY_MS = 3_000;

/** An opponent lets a person finish choosing, but holding a card cannot stall it for ever. */
export const dueTime = ({ pace }: Opponent, plan: Plan, someoneIsChoosing: boolean) =>
  someoneIsChoosing && !plan.misses ? plan.at + Math.round(COURTESY_MS * pace) : plan.at;
