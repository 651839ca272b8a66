import { guaranteed } from "../../engine/result";

/** A timed round can promote. A round of twenty steps has no clock. */
export const ROUND_FORMS = ["timed", "twenty_steps"] as const;
export type RoundForm = (typeof ROUND_FORMS)[number];

/** With `headTurns`, a head turn follows every step. */
export const LEVELS = [
  { durationMs: 60_000, headTurns: false },
  { durationMs: 120_000, headTurns: false },
  { durationMs: 180_000, headTurns: false },
  { durationMs: 180_000, headTurns: true },
];

export const levelAt = (level: number) => guaranteed(LEVELS[level - 1], `level ${level}`);

export const UNTIMED_STEPS = 20;

export const WALK_LIMITS = {
  level: { min: 1, max: LEVELS.length },
  promotionSteps: { min: 1, max: 300 },
  promotionRounds: { min: 1, max: 10 },
} as const;

/** Complete steps that promote from levels 1, 2 and 3. Standard is 70% of one step a second. */
export const PROMOTION_PRESETS = {
  standard: [42, 84, 126],
  half: [21, 42, 63],
  third: [14, 28, 42],
} as const;
