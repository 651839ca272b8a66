/** Always the player's own left and right. Forward is toward the screen. */
export const STEP_DIRECTIONS = ["forward", "back", "left", "right"] as const;
export type StepDirection = (typeof STEP_DIRECTIONS)[number];

export const HEAD_DIRECTIONS = ["up", "down", "left", "right"] as const;
export type HeadDirection = (typeof HEAD_DIRECTIONS)[number];

/** A movement out from the centre and back to it. */
export type Movement =
  | { readonly kind: "step"; readonly direction: StepDirection }
  | { readonly kind: "head_turn"; readonly direction: HeadDirection };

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
