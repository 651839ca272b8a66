import {
  type HeadDirection,
  isSameMovement,
  type Movement,
  REACH_LIMITS,
  type Reach,
  type StepDirection,
  type Thresholds,
} from "../vocabulary";
import { createDetector, type DetectorState } from "./detector";
import { extentOf } from "./excursion";
import { clamp, type Pose, type PoseSample, type Stillness, stayStill } from "./pose";
import { createSight, type Glimpse } from "./sight";

/** Half the picture's width for each millimetre of distance, for a webcam that sees 65°. */
const HALF_VIEW = 0.637;
const HALF_HEAD_MM = 100;
/** Players step about twice as far as the threshold. */
const OVERSHOOT = 2;
/** At the end of a step: clear of the table, and near enough for depth to be steady. */
const NEAREST_MM = 1000;
const FURTHEST_MM = 3200;
/** Room is never asked for beyond this, so that the largest setting still leaves a place to stand. */
const LONGEST_STEP_MM = 600;

/** `too_left` means that the player should move to their own right. */
export type Placement = "good" | "too_near" | "too_far" | "too_left" | "too_right";

/** Whether a player standing here stays in view through a step each way. */
export function judgePlacement({ xMm, zMm }: Pose, { stepMm }: Pick<Reach, "stepMm">): Placement {
  const roomMm = Math.min(stepMm * OVERSHOOT, LONGEST_STEP_MM);
  if (zMm - roomMm < NEAREST_MM) return "too_near";
  if (zMm + roomMm > FURTHEST_MM) return "too_far";
  const spareMm = Math.min(zMm * HALF_VIEW - roomMm, (zMm - roomMm) * HALF_VIEW) - HALF_HEAD_MM;
  if (Math.abs(xMm) <= spareMm) return "good";
  return xMm < 0 ? "too_left" : "too_right";
}

const STILL_MS = 2000;
const TOLERANCE = { mm: 70, deg: 8 };
/** The tolerance doubles over this time, so that a child who cannot keep still gets there too. */
const PATIENCE_MS = 8000;
/** Beyond this the player is looking at someone in the room, which is no neutral pose. */
const FACING_DEG = 25;

export function createStandStill() {
  const sight = createSight();
  let stillness: Stillness | null = null;
  let triedMs = 0;
  /** Set once progress reaches 1, and never changed after. */
  let neutral: Pose | null = null;

  function observe({ pose, elapsedMs }: Glimpse) {
    triedMs += elapsedMs;
    const ease = 1 + Math.min(1, triedMs / PATIENCE_MS);
    const tolerance = { mm: TOLERANCE.mm * ease, deg: TOLERANCE.deg * ease };
    const facing = Math.abs(pose.yawDeg) <= FACING_DEG;
    stillness = facing ? stayStill(stillness, pose, elapsedMs, tolerance) : null;
    if (stillness && stillness.forMs >= STILL_MS) neutral ??= stillness.mean;
  }

  return {
    /** `progress` is from 0 to 1. It starts again if the player moves off, looks away or is lost. */
    push(sample: PoseSample) {
      const { signals, glimpses } = sight.push(sample);
      if (signals.some(({ type }) => type === "lost")) stillness = null;
      glimpses.forEach(observe);
      return { progress: neutral ? 1 : (stillness?.forMs ?? 0) / STILL_MS, neutral };
    },
  };
}

/** Movements in play are hastier and smaller than one that is practised. */
const SHARE_OF_PEAK = 0.6;

export interface Peak {
  readonly movement: Movement;
  /** How far it went: millimetres for a step, degrees for a head turn. */
  readonly extent: number;
}

type Setting = "stepMm" | "sideTurnDeg" | "verticalTurnDeg";

function settingOf({ kind, direction }: Movement): Setting {
  if (kind === "step") return "stepMm";
  return direction === "left" || direction === "right" ? "sideTurnDeg" : "verticalTurnDeg";
}

/** Builds thresholds from what is wanted for each movement, kept above the tracker's noise. */
function thresholdsFor(
  reach: Reach,
  wanted: (movement: Movement, clinicians: number) => number,
): Thresholds {
  const threshold = (movement: Movement) => {
    const setting = settingOf(movement);
    return Math.max(REACH_LIMITS[setting].min, Math.round(wanted(movement, reach[setting])));
  };
  const out = (direction: StepDirection) => threshold({ kind: "step", direction });
  const back = (direction: StepDirection) =>
    Math.min(out(direction) - 1, Math.round((out(direction) * reach.backMm) / reach.stepMm));
  const turn = (direction: HeadDirection) => threshold({ kind: "head_turn", direction });
  const eachStep = (mm: typeof out) => ({
    forward: mm("forward"),
    back: mm("back"),
    left: mm("left"),
    right: mm("right"),
  });
  return {
    outMm: eachStep(out),
    backMm: eachStep(back),
    turnDeg: { up: turn("up"), down: turn("down"), left: turn("left"), right: turn("right") },
  };
}

/** Fits each direction to its latest practice. One that was not practised stays as prescribed. */
export const scaleThresholds = (reach: Reach, peaks: readonly Peak[]): Thresholds =>
  thresholdsFor(reach, (movement, clinicians) => {
    const peak = peaks.findLast((practised) => isSameMovement(practised.movement, movement));
    if (!peak) return clinicians;
    return clamp(
      peak.extent * SHARE_OF_PEAK,
      Math.ceil((clinicians * reach.smallestPercent) / 100),
      Math.floor((clinicians * reach.largestPercent) / 100),
    );
  });

/** Smoothing takes a little off an attempt that only just reaches the clinician's smallest. */
const LEEWAY = 0.9;

interface PracticeOptions {
  readonly movement: Movement;
  readonly reach: Reach;
  readonly neutral: Pose;
}

interface PracticeState {
  readonly phase: "waiting" | "out" | "done";
  /** Set once the phase is `done`, and never changed after. */
  readonly peak: Peak | null;
  /** For drawing. Its centre is the best neutral pose for whatever comes next. */
  readonly detector: DetectorState;
}

/** Watches for one attempt at a movement, out and back. Other movements are let go by. */
export function createPractice({ movement, reach, neutral }: PracticeOptions) {
  const smallest = (reach.smallestPercent / 100) * LEEWAY;
  const thresholds = thresholdsFor(reach, (_, clinicians) => clinicians * smallest);
  const detector = createDetector({ thresholds, neutral });
  let extent = 0;
  let peak: Peak | null = null;

  return {
    push(sample: PoseSample): PracticeState {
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
