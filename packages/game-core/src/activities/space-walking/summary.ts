import { perMinute } from "../../engine/outcomes/observation";
import { payloadsOf } from "../../kits/movement/events";
import type { MovementSummary } from "../../kits/movement/summary";
import {
  HEAD_DIRECTIONS,
  type HeadDirection,
  STEP_DIRECTIONS,
  type StepDirection,
} from "../../kits/movement/vocabulary";
import type { MoveEvent, Plan } from "./schemas";

export interface Moves {
  readonly count: number;
  /** From the cue until back, for those during which the clock never stopped. */
  readonly timesMs: readonly number[];
}

export interface WalkFigures {
  readonly headTurns: number;
  readonly steps: Readonly<Record<StepDirection, Moves>>;
  readonly turns: Readonly<Record<HeadDirection, Moves>>;
}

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

/** Over the time for which the clock ran. */
export const stepsPerMinute = ({ trials, clockMs }: WalkSummary) => perMinute(trials, clockMs);
