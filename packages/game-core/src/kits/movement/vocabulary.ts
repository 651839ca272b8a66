/** Always the player's own left and right. Forward is toward the screen. */
export const STEP_DIRECTIONS = ["forward", "back", "left", "right"] as const;
export type StepDirection = (typeof STEP_DIRECTIONS)[number];

export const HEAD_DIRECTIONS = ["up", "down", "left", "right"] as const;
export type HeadDirection = (typeof HEAD_DIRECTIONS)[number];

/** A movement out from the centre and back to it. */
export type Movement =
  | { readonly kind: "step"; readonly direction: StepDirection }
  | { readonly kind: "head_turn"; readonly direction: HeadDirection };

export const stepTo = (direction: StepDirection): Movement => ({ kind: "step", direction });
export const turnTo = (direction: HeadDirection): Movement => ({ kind: "head_turn", direction });

export const isSameMovement = (a: Movement, b: Movement) =>
  a.kind === b.kind && a.direction === b.direction;

/**
 * What tells the game that the player has moved. A browser cannot tell a dance mat from a handheld
 * gamepad, so either is a "pad" until the adult confirms that it is a mat on the floor.
 */
export const MOVEMENT_INPUTS = ["camera", "supporter", "mat", "pad", "keys"] as const;
export type MovementInput = (typeof MOVEMENT_INPUTS)[number];

/** These show no stepping, so a round with either never promotes, meets a goal or is practice. */
export const HAND_INPUTS = ["pad", "keys"] as const;

export const isByHand = (inputs: readonly MovementInput[]) =>
  HAND_INPUTS.some((input) => inputs.includes(input));

/** Asked for, out of the picture, or not moving. */
export const PAUSE_CAUSES = ["asked", "away", "still"] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

/** The picture scale of dizziness, from none to very dizzy. */
export const RATINGS = [0, 1, 2, 3, 4] as const;
export type Rating = (typeof RATINGS)[number];

export const RATING_TIMES = ["before", "after"] as const;
export type RatingTime = (typeof RATING_TIMES)[number];

export const SAFETY_LIMITS = {
  symptomLimit: { min: 0, max: 3 },
  offlineDays: { min: 1, max: 14 },
  adviceLength: 500,
} as const;

export const REACH_LIMITS = {
  /** The shift of the head at which a step is out. */
  stepMm: { min: 80, max: 400 },
  /** A step is back within this distance of the centre. Less than `stepMm`. */
  backMm: { min: 40, max: 300 },
  sideTurnDeg: { min: 12, max: 45 },
  verticalTurnDeg: { min: 8, max: 30 },
  /** Set-up may scale each direction to the player's practice, within these percentages. */
  smallestPercent: { min: 50, max: 100 },
  largestPercent: { min: 100, max: 150 },
} as const;

/** How far a clinician asks the player to move. */
export type Reach = { readonly [Name in keyof typeof REACH_LIMITS]: number };

export const DEFAULT_REACH: Reach = {
  stepMm: 150,
  backMm: 90,
  sideTurnDeg: 25,
  verticalTurnDeg: 13,
  smallestPercent: 70,
  largestPercent: 120,
};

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
