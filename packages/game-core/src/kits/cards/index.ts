export * from "./board";
export * from "./card";
export * from "./match/rules";
export type * from "./match/state";
export { type PlayClock, playTime } from "./match/state";
export { nextMatchDeadline, savedMatch, startMatch, stepMatch } from "./match/step";
export { type MatchOutcome, type MatchView, viewMatch } from "./match/view";
