export type { WalkTotals } from "./outcomes";
export { reportOn } from "./progress";
export type * from "./results";
export type { WalkTypes } from "./rules";
export * from "./rules";
export type { WalkEvent, WalkSettings } from "./schemas";
export * from "./settings";
