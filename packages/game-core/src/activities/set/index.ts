export type { ClaimEvent, RungChange, SetEvent } from "./event-schema";
export type { SetInput } from "./input-schema";
export { ADAPTATION, LADDER, type Rung, rungAt, type Task } from "./ladder";
export { isUnaided, outcomeOfClaim, standingEvents } from "./outcome";
export {
  type AttributeEvidence,
  type BoardCondition,
  type BoardTotals,
  moveOf,
  type SetPlaySession,
} from "./outcomes";
export type { SetProgress } from "./progress";
export { claimedBy } from "./puzzle";
export { type SetTherapy, setTherapy } from "./rules";
export * from "./settings";
export type { SetSettings } from "./settings-schema";
export type { Verdict } from "./state";
export type { SetBlock, SetCondition, SetSummary } from "./summary";
export { addSetTallies, ratesOf, type SetRates, type SetTally } from "./tally";
export type { FeedbackView, PuzzleView, SetView } from "./view";
