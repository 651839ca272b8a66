export type { WalkTypes } from "./moves";
export { conditionOf, type WalkCondition, type WalkTotals } from "./outcomes";
export {
  reportOn,
  verdictOn,
  type WalkProgress,
} from "./progress";
export * from "./rules";
export type { Plan, WalkEvent, WalkSettings } from "./schemas";
export * from "./settings";
export {
  type Moves,
  stepsPerMinute,
  type WalkSummary,
} from "./summary";
