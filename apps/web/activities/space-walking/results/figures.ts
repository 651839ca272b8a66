import { perMinute } from "@playpath/game-core";
import { isByHand } from "@playpath/game-core/movement";
import {
  LEVELS,
  levelAt,
  type TimedRounds,
  type WalkAssignment,
  type WalkCondition,
  type WalkSettings,
  type WalkTotals,
} from "@playpath/game-core/space-walking";
import type { AssignmentResults, ResultPoint } from "@/shared/results/results";

export type Point = ResultPoint<WalkCondition, WalkTotals>;
export type Round = Omit<Point, "changes">;
export type WalkResult = AssignmentResults<WalkSettings, Point, WalkAssignment>;
export type Times = TimedRounds["times"]["step" | "head_turn"];

export const MEASURES = ["steps", "stepsPerMinute"] as const;
export type Measure = (typeof MEASURES)[number];

export const usedKeys = ({ inputs }: WalkCondition) => isByHand(inputs);

export const heightOf = ({ score, activeMs }: Round, measure: Measure) =>
  measure === "steps" ? score : perMinute(score, activeMs);

/** The threshold, or the pace that meets it. */
export function goalOf({ round, level }: Round, measure: Measure): number | null {
  const threshold = round?.threshold ?? null;
  if (threshold === null || measure === "steps") return threshold;
  return (threshold * 60_000) / levelAt(level).durationMs;
}

/** Why a round counts toward promotion, or does not. */
export function verdictOf({ totals: { verdict }, condition, assessment }: Round) {
  if (verdict !== "no_threshold") return verdict;
  if (condition.form === "twenty_steps") return "twenty_steps";
  if (condition.level === LEVELS.length) return "top_level";
  return assessment ? "assessment" : verdict;
}

/** Null unless both sides have a median. The gap is that between the medians as they are shown. */
export function leftAgainstRight(times: Times) {
  const shownMs = (side: string) => {
    const medianMs = times.find(({ direction }) => direction === side)?.medianMs ?? null;
    return medianMs === null ? null : Math.round(medianMs / 10) * 10;
  };
  const [left, right] = [shownMs("left"), shownMs("right")];
  if (left === null || right === null) return null;
  return { slower: left > right ? "left" : "right", byMs: Math.abs(left - right) };
}
