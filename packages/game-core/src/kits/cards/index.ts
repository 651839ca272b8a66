export { BOARD_SIZES } from "./board";
export * from "./card";
export { type PlayClock, playTime } from "./clock";
export * from "./match/rules";
export type * from "./match/state";
export { nextMatchDeadline, savedMatch, startMatch, stepMatch } from "./match/step";

export { type MatchOutcome, type MatchView, viewMatch } from "./match/view";
export { type Opponent, PACE_LIMITS, TIER_NAMES, TIERS, type Tier } from "./opponents";
export { LOCK_OUT_MS, PENALTIES, type Penalty } from "./penalties";
export * from "./sets";
