export { ADAPTATION, LADDER, rungAt } from "./ladder";
export {
  type AttributeEvidence,
  type BoardCondition,
  type BoardTotals,
  moveOf,
  type SetPlaySession,
} from "./outcomes";
export { type SetTherapy, setTherapy } from "./rules";
export type { ClaimEvent, RungChange, SetInput, SetSettings } from "./schemas";
export * from "./settings";
export type { Verdict } from "./state";
export { addSetTallies, outcomeOfClaim, ratesOf, type SetTally } from "./summary";
export type { PuzzleView, SetView } from "./view";
