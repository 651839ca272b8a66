export type { ClaimEvent, RungChange } from "./event-schema";
export type { SetInput } from "./input-schema";
export { ADAPTATION, LADDER, rungAt } from "./ladder";
export { outcomeOfClaim } from "./outcome";
export {
  type AttributeEvidence,
  type BoardCondition,
  type BoardTotals,
  moveOf,
  type SetPlaySession,
} from "./outcomes";
export { type SetTherapy, setTherapy } from "./rules";
export * from "./settings";
export type { SetSettings } from "./settings-schema";
export type { Verdict } from "./state";
export { addSetTallies, ratesOf, type SetTally } from "./tally";
export type { PuzzleView, SetView } from "./view";
