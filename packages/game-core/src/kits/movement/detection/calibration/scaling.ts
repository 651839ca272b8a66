import type {
  HeadDirection,
  Movement,
  StepDirection,
} from "../../../../activities/space-walking/directions";
import {
  REACH_LIMITS,
  type Reach,
  type Thresholds,
} from "../../../../activities/space-walking/thresholds";
import { isSameMovement } from "../excursion";
import { clamp } from "../pose-maths";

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
export function thresholdsFor(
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
