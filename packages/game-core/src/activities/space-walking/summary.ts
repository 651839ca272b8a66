import type { Summary } from "../../engine/activity";
import { type LiveLevels, liveLevelsIn } from "../../engine/play/command";
import { assessmentMark } from "../../engine/play/goal-play";
import type { Concern, StopReason } from "../../engine/vocabulary";
import {
  HEAD_DIRECTIONS,
  type HeadDirection,
  STEP_DIRECTIONS,
  type StepDirection,
} from "./directions";
import type { PayloadOf, Plan, Tracking, WalkEvent } from "./event-schema";
import { payloadsOf } from "./events";
import type { Thresholds } from "./thresholds";
import { type Rating, type RatingTime, WALK_INPUTS, type WalkInput } from "./vocabulary";

export interface Moves {
  readonly count: number;
  /** From the cue until back, for those during which the clock never stopped. */
  readonly timesMs: readonly number[];
}

export interface WalkSummary extends LiveLevels, Pick<Summary, "reports" | "reportOnly"> {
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
  /** The ratings that the adult gave for the player. Absent if there were none. */
  readonly ratedByAdult?: readonly RatingTime[];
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

function reportsIn(incidents: readonly PayloadOf<"incident">[]) {
  if (incidents.length === 0) return {};
  const opened = incidents.filter(({ report }) => report === "opened").length;
  const reports = { opened, withdrawn: incidents.length - opened };
  return incidents.some(({ inGame }) => inGame)
    ? { reports }
    : { reports, reportOnly: true as const };
}

export function summarise(events: readonly WalkEvent[]): WalkSummary {
  const steps = payloadsOf(events, "step");
  const turns = payloadsOf(events, "head_turn");
  const setUps = payloadsOf(events, "set_up");
  const plan = payloadsOf(events, "plan").at(-1) ?? null;
  const [round] = payloadsOf(events, "round");
  const [stop] = payloadsOf(events, "stop");
  const ratings = payloadsOf(events, "rating").filter(({ rating }) => rating !== null);
  const rating = (when: RatingTime) => ratings.find((one) => one.when === when)?.rating ?? null;
  const ratedByAdult = ratings.filter(({ byAdult }) => byAdult).map(({ when }) => when);
  const incidents = payloadsOf(events, "incident");
  const openReport = incidents.at(-1)?.report === "opened" ? "possible_fall" : null;
  const sources = steps.length > 0 ? steps : setUps.slice(-1);
  const camera = setUps.findLast(({ input }) => input === "camera");

  return {
    stopReason: stop?.stopReason ?? null,
    concern: stop ? stop.concern : openReport,
    ...reportsIn(incidents),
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
    ...(ratedByAdult.length > 0 && { ratedByAdult }),
    ...liveLevelsIn(events),
  };
}
