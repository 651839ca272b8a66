import { DEFAULT_REACH, isSameMovement, thresholdsOf } from "../../vocabulary";
import { type CompletedMovement, completedMovements } from "../detector";
import type { Conditions } from "./conditions";
import { simulateTrace } from "./simulator";

const ON_TIME_MS = 700;

/** Pairs each expected movement with at most one detected near its time. The rest are false. */
export function score(
  expected: readonly CompletedMovement[],
  detected: readonly CompletedMovement[],
) {
  const unpaired = [...detected];
  for (const wanted of expected) {
    const at = unpaired.findIndex(
      (seen) => isSameMovement(seen, wanted) && Math.abs(seen.tMs - wanted.tMs) <= ON_TIME_MS,
    );
    if (at >= 0) unpaired.splice(at, 1);
  }
  const found = detected.length - unpaired.length;
  return { expected: expected.length, found, false: unpaired.length };
}

/** The detector's total score, at default thresholds, on the traces from seeds 1 to `seeds`. */
export function scoreSimulated(conditions: Conditions, seeds: number) {
  const thresholds = thresholdsOf(DEFAULT_REACH);
  const total = { expected: 0, found: 0, false: 0 };
  for (let seed = 1; seed <= seeds; seed++) {
    const { samples, expected } = simulateTrace(seed, conditions);
    const one = score(expected, completedMovements(samples, { thresholds }));
    total.expected += one.expected;
    total.found += one.found;
    total.false += one.false;
  }
  return total;
}
