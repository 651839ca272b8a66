export * from "./board";
export * from "./card";
export * from "./match/rules";
export type * from "./match/state";
export { playTime } from "./match/state";
export * from "./match/step";
