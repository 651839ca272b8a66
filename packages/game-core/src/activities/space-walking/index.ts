export {
  type Badge,
  type Report,
  reportOn,
  type Verdict,
  verdictOn,
  type WalkProgress,
} from "./progress";
export * from "./rules";
export type { Plan, WalkEvent, WalkSettings } from "./schemas";
export * from "./settings";
export {
  FEWEST_TIMED,
  type Moves,
  medianMs,
  SHORTEST_RATED_MS,
  stepsPerMinute,
  type WalkSummary,
} from "./summary";
