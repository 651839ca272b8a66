import { assessmentMark, isAssessment, riseLimit } from "../../engine/play/goal-play";
import { FRESH_ROTATION, type Rotation } from "../../engine/rotation";
import type { StopReason } from "../../engine/vocabulary";
import { type Clock, stoppedAt } from "./clock";
import type { HeadDirection, Movement, StepDirection } from "./directions";
import type { Plan, Tracking, WalkEvent } from "./event-schema";
import type { WalkProgress } from "./progress";
import type { WalkSettings } from "./settings-schema";
import type { PauseCause, WalkInput } from "./vocabulary";

/** In the order met. A pause leads back to the countdown. */
export type Phase =
  | "new"
  | "space"
  | "adult"
  | "rating_before"
  | "set_up"
  | "countdown"
  | "round"
  | "paused"
  | "rating_after"
  | "ended";

export interface Cue {
  /** From 1. */
  readonly number: number;
  readonly movement: Movement;
  /** On the round's clock. */
  readonly litMs: number;
  readonly out: { readonly clockMs: number; readonly by: WalkInput } | null;
  readonly unbroken: boolean;
  /** How often a supervising clinician has had it given again. */
  readonly repeats: number;
}

export interface WalkState {
  readonly settings: WalkSettings;
  readonly plan: Plan;
  /** What a supervising clinician chose too late for this round. */
  readonly nextLevel: number | null;
  readonly phase: Phase;
  readonly input: WalkInput | null;
  readonly random: number;
  readonly stepBag: Rotation<StepDirection>;
  readonly headBag: Rotation<HeadDirection>;
  /** Null until the round has begun. */
  readonly cue: Cue | null;
  readonly clock: Clock;
  /** Null while the countdown waits for the camera to find the player. */
  readonly countdownEnds: number | null;
  readonly lostAt: number | null;
  /** On the round's clock. */
  readonly movedMs: number;
  readonly steps: number;
  readonly headTurns: number;
  readonly pausedBy: PauseCause | null;
  readonly pauses: Readonly<Record<PauseCause, number>>;
  readonly tracking: Tracking;
  /** Why the round is over, kept while the player rates their dizziness. */
  readonly ending: StopReason | null;
  /** The player could not rate their dizziness, so the question is the adult's. */
  readonly askingAdult: boolean;
  /** While the adult is reporting a fall, with any stop that waits for them. */
  readonly incident: { readonly stop: StopReason | null } | null;
}

export interface Change {
  readonly state: WalkState;
  readonly events: readonly WalkEvent[];
}

export const quietly = (state: WalkState): Change => ({ state, events: [] });

export function andThen(first: Change, next: (state: WalkState) => Change): Change {
  const { state, events } = next(first.state);
  return { state, events: [...first.events, ...events] };
}

interface Opening {
  readonly playSessionId: string;
  readonly seed: number;
  readonly settings: WalkSettings;
  readonly progress: WalkProgress;
}

export function planAt(level: number, settings: WalkSettings, playSessionId: string): Plan {
  const { form, promotionRounds, promotionSteps } = settings;
  const assessment = isAssessment(settings);
  const threshold = (form === "timed" && !assessment && promotionSteps[level - 1]) || null;
  const ceiling = Math.min(settings.ceiling, Math.max(level, riseLimit(settings)));
  const mark = assessmentMark(assessment);
  const promotion = { threshold, promotionRounds, ceiling, needsRating: true } as const;
  return { playSessionId, level, form, ...promotion, ...mark };
}

export function start({ playSessionId, seed, settings, progress }: Opening): WalkState {
  const reached = Math.min(progress.level ?? settings.startLevel, settings.ceiling);
  // For safety, an assessment is never harder than the level that the learner has reached.
  const level = isAssessment(settings) ? Math.min(reached, riseLimit(settings)) : reached;
  return {
    settings,
    plan: planAt(level, settings, playSessionId),
    nextLevel: null,
    phase: "new",
    input: null,
    random: seed,
    stepBag: FRESH_ROTATION,
    headBag: FRESH_ROTATION,
    cue: null,
    clock: stoppedAt(0),
    countdownEnds: null,
    lostAt: null,
    movedMs: 0,
    steps: 0,
    headTurns: 0,
    pausedBy: null,
    pauses: { asked: 0, away: 0, still: 0 },
    tracking: { frames: 0, tracked: 0, losses: 0, lostMs: 0 },
    ending: null,
    askingAdult: false,
    incident: null,
  };
}
