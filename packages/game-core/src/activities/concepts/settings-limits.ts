export const SETTINGS_LIMITS = {
  targets: { min: 1, max: 12 },
  trials: { min: 1, max: 100 },
  fieldSize: { min: 1, max: 4 },
  responseWindowMs: { min: 2_000, max: 120_000 },
} as const;
