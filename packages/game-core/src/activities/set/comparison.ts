import { canonicalJson } from "../../engine/canonical-json";
import type { SetSettings } from "./settings-schema";
import type { SetCondition, SetSummary } from "./summary";

/** What makes one spell of play harder than another. Only spells that agree on all of it compare. */
export type SetComparison = SetCondition &
  Pick<SetSettings, "hints" | "timeLimitMs" | "penalty"> &
  Pick<SetSummary, "assessment">;

const FACETS = [
  "assessment",
  "rung",
  "inputMethod",
  "opponent",
  "hints",
  "timeLimitMs",
  "penalty",
] as const;

const differences = (a: SetComparison, b: SetComparison) =>
  FACETS.filter((facet) => canonicalJson(a[facet]) !== canonicalJson(b[facet]));

export const areComparable = (a: SetComparison, b: SetComparison) => differences(a, b).length === 0;

/** Says how each point differs from the one before it. Any difference begins a phase. */
export function withChanges<Point extends { readonly condition: SetComparison }>(
  points: readonly Point[],
) {
  return points.map((point, index) => {
    const before = points[index - 1]?.condition ?? point.condition;
    return { ...point, changes: differences(before, point.condition) };
  });
}
