import type { Clock } from "./clock";
import { durationOf } from "./deadlines";
import type { HeadDirection, Movement, StepDirection } from "./directions";
import { levelAt } from "./levels";
import type { Phase, WalkState } from "./state";
import type { Reach } from "./thresholds";
import type { PauseCause, WalkInput } from "./vocabulary";

export interface WalkView {
  readonly phase: Phase;
  readonly level: number;
  readonly threshold: number | null;
  /** Baseline or maintenance, which has no rewards. */
  readonly assessment: boolean;
  /** Null for a round of twenty steps. */
  readonly durationMs: number | null;
  readonly stepDirections: readonly StepDirection[];
  /** None below the level with head turns. */
  readonly headDirections: readonly HeadDirection[];
  readonly reach: Reach;
  readonly input: WalkInput | null;
  /** Only during the round. Once `out`, the player must come back to the centre. */
  readonly cue: { number: number; movement: Movement; out: boolean } | null;
  /** How often a supervising clinician has had this cue given again. */
  readonly repeats: number;
  readonly clock: Clock;
  readonly countdownEnds: number | null;
  readonly lost: boolean;
  readonly pausedBy: PauseCause | null;
  /** The player could not rate their dizziness, so the question is the adult's. */
  readonly askingAdult: boolean;
  /** The adult is reporting a fall. */
  readonly reporting: boolean;
  /** Each is a point. */
  readonly steps: number;
  readonly headTurns: number;
}

/** There is no answer to hide, so a supervisor sees what the learner sees. */
export function view(state: WalkState): WalkView {
  const { phase, plan, settings, cue } = state;
  return {
    phase,
    level: plan.level,
    threshold: plan.threshold,
    assessment: plan.assessment === true,
    durationMs: durationOf(state),
    stepDirections: settings.stepDirections,
    headDirections: levelAt(plan.level).headTurns ? settings.headDirections : [],
    reach: settings.reach,
    input: state.input,
    cue:
      cue && phase === "round"
        ? { number: cue.number, movement: cue.movement, out: cue.out !== null }
        : null,
    repeats: cue?.repeats ?? 0,
    clock: state.clock,
    countdownEnds: state.countdownEnds,
    lost: state.lostAt !== null,
    pausedBy: state.pausedBy,
    askingAdult: state.askingAdult,
    reporting: state.incident !== null,
    steps: state.steps,
    headTurns: state.headTurns,
  };
}
