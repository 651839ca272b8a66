export type { WalkTypes } from "./moves";
export type { WalkTotals } from "./outcomes";
export {
  reportOn,
  verdictOn,
  type WalkProgress,
} from "./progress";
export {
  conditionOf,
  type Promotion,
  type TimedRounds,
  type WalkAssignment,
  type WalkCondition,
  type WalkPlaySession,
} from "./results";
export * from "./rules";
export type { WalkEvent, WalkSettings } from "./schemas";
export * from "./settings";
export {
  type Moves,
  stepsPerMinute,
  type WalkSummary,
} from "./summary";
