import { payloadsOf } from "../../kits/movement/events";
import type { MovementSummary } from "../../kits/movement/summary";
import { HEAD_DIRECTIONS, isByHand, STEP_DIRECTIONS } from "../../kits/movement/vocabulary";
import type { MoveEvent, Plan, WalkProgress, WalkSettings } from "./schemas";

export interface Moves {
  readonly count: number;
  /** From the cue until back, for those during which the clock never stopped. */
  readonly timesMs: readonly number[];
}

export type WalkFigures = ReturnType<typeof score>["figures"];

/** Its trials are complete steps. */
export type WalkSummary = MovementSummary<Plan> & WalkFigures;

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

export function score(events: readonly MoveEvent[]) {
  const steps = payloadsOf(events, "step");
  const turns = payloadsOf(events, "head_turn");
  return {
    trials: steps,
    clockMs: Math.max(steps.at(-1)?.clockMs ?? 0, turns.at(-1)?.clockMs ?? 0),
    figures: {
      headTurns: turns.length,
      steps: byDirection(STEP_DIRECTIONS, steps),
      turns: byDirection(HEAD_DIRECTIONS, turns),
    },
  };
}

export const INITIAL_PROGRESS: WalkProgress = { level: null, met: null, best: {} };

/** Whether a round counts toward promotion and, if not, the first reason why. */
type PromotionVerdict =
  | "met"
  | "no_threshold"
  | "arrow_keys"
  | "unconfirmed_pad"
  | "unfinished"
  | "too_few_steps"
  | "concern"
  | "at_ceiling"
  | "unrated";

export function verdictOn(summary: WalkSummary): PromotionVerdict {
  const { plan, inputs, trials, concern, stopReason, ratingAfter } = summary;
  if (!plan || plan.threshold === null) return "no_threshold";
  if (inputs.includes("keys")) return "arrow_keys";
  if (inputs.includes("pad")) return "unconfirmed_pad";
  // The ending, not only the round: it may yet report dizziness or a fall.
  if (stopReason !== "completed") return concern ? "concern" : "unfinished";
  if (trials < plan.threshold) return "too_few_steps";
  if (concern) return "concern";
  if (plan.level >= plan.ceiling) return "at_ceiling";
  return plan.needsRating && ratingAfter === null ? "unrated" : "met";
}

/** A timed round that was played to its end, on the player's feet. */
const canBeBest = ({ plan, finished, inputs }: WalkSummary) =>
  plan?.form === "timed" && finished && !isByHand(inputs);

/** Never lowers the level. Rounds count only at the level that the learner is on. */
function afterRound(progress: WalkProgress, summary: WalkSummary): WalkProgress {
  const { plan, begun, trials } = summary;
  if (!plan || !begun || plan.assessment) return progress;
  const level = progress.level ?? plan.level;
  const best = canBeBest(summary)
    ? { ...progress.best, [plan.level]: Math.max(trials, progress.best[plan.level] ?? 0) }
    : progress.best;
  if (plan.level !== level || verdictOn(summary) !== "met") return { ...progress, level, best };

  const earlier = progress.met?.level === level ? progress.met.ids : [];
  const ids = [...new Set([...earlier, plan.playSessionId])];
  return ids.length >= plan.promotionRounds
    ? { level: level + 1, met: null, best }
    : { level, met: { level, ids }, best };
}

/** A supervising clinician's choice of level starts its count of rounds afresh. */
export function advance(progress: WalkProgress, summary: WalkSummary): WalkProgress {
  const level = summary.liveLevels?.at(-1)?.to;
  if (level === undefined) return afterRound(progress, summary);
  return level === summary.plan?.level
    ? afterRound({ ...progress, level, met: null }, summary)
    : { ...afterRound(progress, summary), level, met: null };
}

/** Largest first: a round earns only the largest that it reaches. */
const STEP_BADGES = [
  { badge: "hundred_steps", steps: 100 },
  { badge: "fifty_steps", steps: 50 },
  { badge: "twenty_five_steps", steps: 25 },
  { badge: "ten_steps", steps: 10 },
  { badge: "first_step", steps: 1 },
] as const;

interface Circumstances {
  readonly settings: WalkSettings;
  /** As the play session began. */
  readonly progress: WalkProgress;
  readonly justTrying: boolean;
}

/** What the player is shown after a round. */
export function reportOn(summary: WalkSummary, { settings, progress, justTrying }: Circumstances) {
  const { plan, trials: points, steps, headTurns, finished } = summary;
  const verdict = verdictOn(summary);
  if (plan?.assessment) return { points, badges: [], verdict, promotedTo: null };
  const before = summary.liveLevels?.at(-1)?.to ?? progress.level ?? plan?.level;
  const { level: after } = advance(progress, summary);
  const promotedTo = !justTrying && verdict === "met" && after !== before ? after : null;
  const best = plan ? progress.best[plan.level] : undefined;

  const earned = [
    promotedTo !== null && "level_up",
    (verdict === "met" || verdict === "at_ceiling") && "target_met",
    !justTrying && canBeBest(summary) && best !== undefined && points > best && "personal_best",
    STEP_BADGES.find((one) => points >= one.steps)?.badge,
    finished && points > 0 && "whole_round",
    settings.stepDirections.every((direction) => steps[direction].count > 0) && "every_direction",
    headTurns > 0 && "head_turner",
  ] as const;
  return { points, badges: earned.flatMap((badge) => badge || []), verdict, promotedTo };
}
