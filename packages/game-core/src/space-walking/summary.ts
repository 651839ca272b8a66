import { type LiveLevels, liveLevelsIn } from "../play/command";
import { assessmentMark } from "../play/goal-play";
import type { Concern, StopReason } from "../play/vocabulary";
import {
  HEAD_DIRECTIONS,
  type HeadDirection,
  STEP_DIRECTIONS,
  type StepDirection,
} from "./directions";
import type { PayloadOf, Plan, Tracking, WalkEvent } from "./event-schema";
import { payloadsOf } from "./events";
import type { Thresholds } from "./thresholds";
import { type Rating, WALK_INPUTS, type WalkInput } from "./vocabulary";

export interface Moves {
  readonly count: number;
  /** From the cue until back, for those during which the clock never stopped. */
  readonly timesMs: readonly number[];
}

export interface WalkSummary extends LiveLevels {
  readonly stopReason: StopReason | null;
  readonly concern: Concern | null;
  /** Complete steps. */
  readonly trials: number;
  readonly headTurns: number;
  /** Null if its event has not arrived. */
  readonly plan: Plan | null;
  readonly assessment?: true;
  readonly adultPresent: boolean;
  /** Whether any of the round was played, rather than set-up alone. */
  readonly begun: boolean;
  readonly finished: boolean;
  readonly clockMs: number;
  /** What made the steps or, if there were none, what was set up to. */
  readonly inputs: readonly WalkInput[];
  readonly steps: Readonly<Record<StepDirection, Moves>>;
  readonly turns: Readonly<Record<HeadDirection, Moves>>;
  /** What the camera's detector last used. */
  readonly thresholds: Thresholds | null;
  /** Null for a round that no camera watched. */
  readonly tracking: Tracking | null;
  readonly pauses: PayloadOf<"round">["pauses"] | null;
  readonly ratingBefore: Rating | null;
  readonly ratingAfter: Rating | null;
}

function byDirection<Direction extends string>(
  directions: readonly Direction[],
  moves: readonly { direction: Direction; totalMs: number; unbroken: boolean }[],
) {
  const entries = directions.map((direction) => {
    const own = moves.filter((move) => move.direction === direction);
    const timesMs = own.filter((move) => move.unbroken).map((move) => move.totalMs);
    return [direction, { count: own.length, timesMs }];
  });
  return Object.fromEntries(entries) as Record<Direction, Moves>;
}

export function summarise(events: readonly WalkEvent[]): WalkSummary {
  const steps = payloadsOf(events, "step");
  const turns = payloadsOf(events, "head_turn");
  const setUps = payloadsOf(events, "set_up");
  const plan = payloadsOf(events, "plan").at(-1) ?? null;
  const [round] = payloadsOf(events, "round");
  const [stop] = payloadsOf(events, "stop");
  const rating = (when: "before" | "after") =>
    payloadsOf(events, "rating").find((one) => one.when === when)?.rating ?? null;
  const sources = steps.length > 0 ? steps : setUps.slice(-1);
  const camera = setUps.findLast(({ input }) => input === "camera");

  return {
    stopReason: stop?.stopReason ?? null,
    concern: stop?.concern ?? null,
    trials: steps.length,
    headTurns: turns.length,
    plan,
    ...assessmentMark(plan?.assessment === true),
    adultPresent: payloadsOf(events, "adult_present").length > 0,
    begun: round !== undefined || steps.length > 0,
    finished: round?.finished ?? false,
    clockMs: round?.clockMs ?? Math.max(steps.at(-1)?.clockMs ?? 0, turns.at(-1)?.clockMs ?? 0),
    inputs: WALK_INPUTS.filter((input) => sources.some((source) => source.input === input)),
    steps: byDirection(STEP_DIRECTIONS, steps),
    turns: byDirection(HEAD_DIRECTIONS, turns),
    thresholds: camera?.thresholds ?? null,
    tracking: (camera && round?.tracking) ?? null,
    pauses: round?.pauses ?? null,
    ratingBefore: rating("before"),
    ratingAfter: rating("after"),
    ...liveLevelsIn(events),
  };
}
