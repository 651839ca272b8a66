import {
  createPractice,
  createStandStill,
  judgePlacement,
  type Movement,
  type Peak,
  type Placement,
  type Pose,
  type Reach,
  scaleThresholds,
} from "@playpath/game-core/movement";
import type { TrackerSample } from "../tracking/protocol";
import type { Stance } from "./follow";

export type Advice = Placement | "unseen" | "too_dark";

const UNSEEN_MS = 700;
/** Light is judged by the room and by missed frames. A face's brightness would judge its skin. */
const LIGHT = { darkRoom: 0.15, windowMs: 1500, leastSeen: 0.7 };
/** Advice changes only once the new one has held for this long. */
const STEADY_MS = 500;
const CHOOSE_AGAIN_MS = 2000;
/** After a pause, someone further than this from where the player stood may be the adult. */
const HOME_MM = { x: 300, z: 400 };
/** Nearer than this is whoever is working the device, even when the check has been skipped. */
const AT_DEVICE_MM = 900;

interface PlacingOptions {
  readonly reach: Reach;
  /** Where the player stood before a pause. */
  readonly home?: Pose | undefined;
  /** Asks the tracker for the most central face, in case it is following the adult. */
  chooseAgain(): void;
}

function judgeFrom(home: Pose, { xMm, zMm }: Pose): Placement {
  if (Math.abs(zMm - home.zMm) > HOME_MM.z) return zMm < home.zMm ? "too_near" : "too_far";
  if (Math.abs(xMm - home.xMm) > HOME_MM.x) return xMm < home.xMm ? "too_left" : "too_right";
  return "good";
}

/** Guides the player to a good place in good light, and takes their pose as they stand there. */
function createPlacing({ reach, home, chooseAgain }: PlacingOptions) {
  let recent: TrackerSample[] = [];
  let advice: Advice = "unseen";
  let candidate: { advice: Advice; sinceMs: number } | null = null;
  let chosenMs: number | undefined;
  let lenient = false;
  /** Only once: on a slow device, the search can itself lose the player. */
  let vetted = home !== undefined;
  let standStill = createStandStill();

  function judge(sample: TrackerSample): Advice {
    recent = [...recent.filter(({ tMs }) => sample.tMs - tMs < LIGHT.windowMs), sample];
    const seen = recent.filter(({ pose }) => pose);
    const last = seen.at(-1);
    if (!last?.pose || sample.tMs - last.tMs >= UNSEEN_MS) {
      recent = [];
      return sample.view && sample.view.brightness < LIGHT.darkRoom ? "too_dark" : "unseen";
    }
    if (lenient) return last.pose.zMm < AT_DEVICE_MM ? "too_near" : "good";
    const frames = recent.filter(({ view }) => view).length;
    if (seen.length < frames * LIGHT.leastSeen) return "too_dark";
    return home ? judgeFrom(home, last.pose) : judgePlacement(last.pose, reach);
  }

  return {
    /** For a room in which the advice cannot be followed. */
    relax(): void {
      lenient = true;
    },

    push(sample: TrackerSample) {
      const { tMs } = sample;
      const judged = judge(sample);
      if (candidate?.advice !== judged) candidate = { advice: judged, sinceMs: tMs };
      if (judged !== advice && tMs - candidate.sinceMs >= STEADY_MS) {
        advice = judged;
        standStill = createStandStill();
        if (advice === "good" && !vetted) {
          vetted = true;
          chooseAgain();
        }
      }
      if (advice === "good") return { advice, ...standStill.push(sample) };

      chosenMs ??= tMs;
      if (sample.pose && judged !== "good" && tMs - chosenMs >= CHOOSE_AGAIN_MS) {
        chosenMs = tMs;
        chooseAgain();
      }
      return { advice, progress: 0, neutral: null };
    },
  };
}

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
