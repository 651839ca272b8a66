import { HEAD_DIRECTIONS, STEP_DIRECTIONS } from "./directions";
import { LEVELS } from "./levels";
import type { WalkSettings } from "./settings-schema";
import { DEFAULT_REACH } from "./thresholds";

/** Complete steps that promote from levels 1, 2 and 3. Standard is 70% of one step a second. */
export const PROMOTION_PRESETS = {
  standard: [42, 84, 126],
  half: [21, 42, 63],
  third: [14, 28, 42],
} as const;

export const DEFAULT_WALK_SETTINGS: WalkSettings = {
  form: "timed",
  startLevel: 1,
  ceiling: LEVELS.length,
  promotionSteps: [...PROMOTION_PRESETS.standard],
  promotionRounds: 1,
  stepDirections: [...STEP_DIRECTIONS],
  headDirections: [...HEAD_DIRECTIONS],
  reach: DEFAULT_REACH,
  symptomLimit: 2,
  advice: "",
  offlineDays: 3,
};
