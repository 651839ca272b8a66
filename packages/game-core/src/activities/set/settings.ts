import { PACE_LIMITS } from "../../kits/cards/match/rules";
import { LADDER } from "./ladder";

/** `offered` also draws the learner's eye to the hint after a delay. It never gives one unasked. */
export const HINT_POLICIES = ["off", "on_request", "offered"] as const;

export const SET_LIMITS = {
  rung: { min: 1, max: LADDER.length },
  sets: { min: 1, max: 50 },
  hintDelayMs: { min: 3_000, max: 180_000 },
  pace: PACE_LIMITS,
  timeLimitMs: { min: 30_000, max: 3_600_000 },
} as const;

export const DEFAULT_SET_SETTINGS = {
  startingRung: 1,
  highestRung: LADDER.length,
  adapts: true,
  sets: 10,
  hints: "on_request",
  hintDelayMs: 20_000,
  opponent: null,
  pace: 1,
  penalty: "none",
  timeLimitMs: null,
  appearance: { colourBlind: false, shapeAssist: false, flat: false },
} as const;
