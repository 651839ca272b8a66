import { guaranteed } from "../../engine/result";

export interface Level {
  readonly durationMs: number;
  /** A head turn follows every step. */
  readonly headTurns: boolean;
}

export const LEVELS: readonly Level[] = [
  { durationMs: 60_000, headTurns: false },
  { durationMs: 120_000, headTurns: false },
  { durationMs: 180_000, headTurns: false },
  { durationMs: 180_000, headTurns: true },
];

export const levelAt = (level: number) => guaranteed(LEVELS[level - 1], `level ${level}`);

export const UNTIMED_STEPS = 20;
