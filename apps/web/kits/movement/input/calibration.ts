import {
  createPractice,
  type Movement,
  type Peak,
  type Pose,
  scaleThresholds,
} from "@playpath/game-core/movement";
import type { TrackerSample } from "../tracking/protocol";
import type { Stance } from "./follow";
import { type Advice, createPlacing, type PlacingOptions } from "./placing";

/** Of time in view. After it, a movement is left at the clinician's value. */
export const PATIENCE_MS = 15_000;
/** The ring moves in this many steps, so that a frame seldom causes a render. */
const RING_STEPS = 10;

export type Outcome = "done" | "skipped";

export interface PlacingView {
  readonly stage: "placing";
  readonly advice: Advice;
  /** From 0 to 1. */
  readonly stillness: number;
}

export interface PracticeView {
  readonly stage: "practice";
  readonly movements: readonly Movement[];
  /** One for each movement before the present one. */
  readonly outcomes: readonly Outcome[];
  readonly movement: Movement;
  readonly out: boolean;
  readonly lost: boolean;
}

export type CalibrationView = PlacingView | PracticeView;

const LOOKING: CalibrationView = { stage: "placing", advice: "unseen", stillness: 0 };

/** The hands-free part of set-up: find a place, stand still, and try each movement. */
export function createCalibration(options: PlacingOptions & { movements: readonly Movement[] }) {
  const { reach, movements } = options;
  const peaks: Peak[] = [];
  let outcomes: readonly Outcome[] = [];
  let placing = createPlacing(options);
  let neutral: Pose | null = null;
  let attempt: { practice: ReturnType<typeof createPractice>; seenMs: number } | null = null;
  let latestMs = 0;
  let view = LOOKING;

  function nextMovement(from: Pose): void {
    const movement = movements[outcomes.length];
    neutral = from;
    attempt = null;
    if (!movement) return;
    attempt = { practice: createPractice({ movement, reach, neutral }), seenMs: 0 };
    view = { stage: "practice", movements, outcomes, movement, out: false, lost: false };
  }

  function conclude(outcome: Outcome, from: Pose): void {
    outcomes = [...outcomes, outcome];
    nextMovement(from);
  }

  return {
    view: () => view,

    /** Null until every movement has been tried or skipped. */
    result: () =>
      neutral && !attempt ? { neutral, thresholds: scaleThresholds(reach, peaks) } : null,

    /** Returns where to draw the player, during practice. */
    push(sample: TrackerSample): Stance | null {
      const elapsedMs = sample.tMs - latestMs;
      latestMs = sample.tMs;
      if (!neutral) {
        const { advice, progress, neutral: found } = placing.push(sample);
        const stillness = Math.floor(progress * RING_STEPS) / RING_STEPS;
        if (found) nextMovement(found);
        else view = { stage: "placing", advice, stillness };
        return null;
      }
      if (!attempt || view.stage !== "practice") return null;

      const { phase, peak, detector } = attempt.practice.push(sample);
      view = { ...view, out: phase === "out", lost: detector.status === "lost" };
      if (!view.lost) attempt.seenMs += elapsedMs;
      if (peak) {
        peaks.push(peak);
        conclude("done", detector.centre ?? neutral);
      } else if (attempt.seenMs >= PATIENCE_MS && !view.out) {
        conclude("skipped", neutral);
      }
      return detector.fractions;
    },

    skip(): void {
      if (!neutral) placing.relax();
      else if (attempt) conclude("skipped", neutral);
    },

    /** After a break the player finds their place again. What they have practised is kept. */
    interrupt(): void {
      placing = createPlacing(options);
      neutral = null;
      attempt = null;
      view = LOOKING;
    },
  };
}

export type Calibration = ReturnType<typeof createCalibration>;
