export { BOARD_SIZES, type BoardSize } from "./board";
export * from "./card";
export { type PlayClock, playTime } from "./clock";
export { deckFor } from "./deck";
export type { MatchOutcome, Standing } from "./match/outcome";
export * from "./match/rules";
export { startMatch } from "./match/start";
export type {
  Claim,
  EndReason,
  MatchEvent,
  MatchInput,
  MatchState,
  MatchStep,
  PlayerFigures,
  TimedMatchInput,
} from "./match/state";
export { nextMatchDeadline, savedMatch, stepMatch } from "./match/step";
export { type MatchPhase, type MatchView, type PlayerView, viewMatch } from "./match/view";
export { type Opponent, PACE_LIMITS, TIER_NAMES, TIERS, type Tier } from "./opponents";
export { LOCK_OUT_MS, PENALTIES, type Penalty } from "./penalties";
export * from "./sets";
