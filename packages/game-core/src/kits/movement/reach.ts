import type { HeadDirection, StepDirection } from "./vocabulary";

/** How far a clinician asks the player to move. */
export interface Reach {
  /** The shift of the head at which a step is out. */
  readonly stepMm: number;
  /** A step is back within this distance of the centre. Less than `stepMm`. */
  readonly backMm: number;
  readonly sideTurnDeg: number;
  readonly verticalTurnDeg: number;
  /** Set-up may scale each direction to the player's practice, within these percentages. */
  readonly smallestPercent: number;
  readonly largestPercent: number;
}

export const DEFAULT_REACH: Reach = {
  stepMm: 150,
  backMm: 90,
  sideTurnDeg: 25,
  verticalTurnDeg: 13,
  smallestPercent: 70,
  largestPercent: 120,
};

export const REACH_LIMITS = {
  stepMm: { min: 80, max: 400 },
  backMm: { min: 40, max: 300 },
  sideTurnDeg: { min: 12, max: 45 },
  verticalTurnDeg: { min: 8, max: 30 },
  smallestPercent: { min: 50, max: 100 },
  largestPercent: { min: 100, max: 150 },
} as const satisfies Record<keyof Reach, { min: number; max: number }>;

/** Between out and back, so that the tracker's jitter cannot cross both. */
export const RETURN_GAP_MM = 30;

/** What the detector uses, by direction, in whole millimetres and degrees. */
export interface Thresholds {
  readonly outMm: Readonly<Record<StepDirection, number>>;
  readonly backMm: Readonly<Record<StepDirection, number>>;
  readonly turnDeg: Readonly<Record<HeadDirection, number>>;
}

const everyWay = (mm: number) => ({ forward: mm, back: mm, left: mm, right: mm });

/** The clinician's values, before set-up has scaled them. */
export const thresholdsOf = (reach: Reach): Thresholds => ({
  outMm: everyWay(reach.stepMm),
  backMm: everyWay(reach.backMm),
  turnDeg: {
    up: reach.verticalTurnDeg,
    down: reach.verticalTurnDeg,
    left: reach.sideTurnDeg,
    right: reach.sideTurnDeg,
  },
});
