import { LEVELS } from "./levels";

export const WALK_LIMITS = {
  level: { min: 1, max: LEVELS.length },
  promotionSteps: { min: 1, max: 300 },
  promotionRounds: { min: 1, max: 10 },
  symptomLimit: { min: 0, max: 3 },
  offlineDays: { min: 1, max: 14 },
  adviceLength: 500,
  /** Between out and back, so that the tracker's jitter cannot cross both. */
  returnGapMm: 30,
} as const;
