export * from "./daily";
export * from "./modes";
export * from "./names";
export * from "./record";
export type { MatchResult } from "./result-schema";
export * from "./results";
export * from "./tutorial";
