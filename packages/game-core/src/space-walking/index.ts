export * from "./directions";
export type * from "./pose";
export * from "./thresholds";
