export type { WalkTypes } from "./moves";
export type { WalkTotals } from "./outcomes";
export { reportOn } from "./progress";
export type {
  Promotion,
  TimedRounds,
  WalkAssignment,
  WalkCondition,
  WalkPlaySession,
} from "./results";
export * from "./rules";
export type { WalkEvent, WalkSettings } from "./schemas";
export * from "./settings";
