import type { Movement } from "../../../../activities/space-walking/directions";
import type { Pose, PoseSample } from "../../../../activities/space-walking/pose";
import type { Reach } from "../../../../activities/space-walking/thresholds";
import { createDetector, type DetectorState } from "../detector";
import { extentOf, isSameMovement } from "../excursion";
import { type Peak, thresholdsFor } from "./scaling";

/** Smoothing takes a little off an attempt that only just reaches the clinician's smallest. */
const LEEWAY = 0.9;

export interface PracticeOptions {
  readonly movement: Movement;
  readonly reach: Reach;
  readonly neutral: Pose;
}

export interface PracticeState {
  readonly phase: "waiting" | "out" | "done";
  /** Set once the phase is `done`, and never changed after. */
  readonly peak: Peak | null;
  /** For drawing. Its centre is the best neutral pose for whatever comes next. */
  readonly detector: DetectorState;
}

/** Watches for one attempt at a movement, out and back. Other movements are let go by. */
export function createPractice({ movement, reach, neutral }: PracticeOptions): {
  push(sample: PoseSample): PracticeState;
} {
  const smallest = (reach.smallestPercent / 100) * LEEWAY;
  const thresholds = thresholdsFor(reach, (_, clinicians) => clinicians * smallest);
  const detector = createDetector({ thresholds, neutral });
  let extent = 0;
  let peak: Peak | null = null;

  return {
    push(sample) {
      const completed = detector
        .push(sample)
        .some((signal) => signal.type === "back" && isSameMovement(signal.movement, movement));
      if (completed && extent > 0) peak ??= { movement, extent: Math.round(extent) };
      const state = detector.state();
      const isOut = state.out !== null && isSameMovement(state.out, movement);
      extent = isOut ? Math.max(extent, extentOf(movement, state.offset)) : 0;
      return { phase: peak ? "done" : isOut ? "out" : "waiting", peak, detector: state };
    },
  };
}
