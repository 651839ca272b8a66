/** A timed round can promote. A round of twenty steps has no clock. */
export const ROUND_FORMS = ["timed", "twenty_steps"] as const;
export type RoundForm = (typeof ROUND_FORMS)[number];

/**
 * What tells the game that the player has moved. A browser cannot tell a dance mat from a handheld
 * gamepad, so either is a "pad" until the adult confirms that it is a mat on the floor.
 */
export const WALK_INPUTS = ["camera", "supporter", "mat", "pad", "keys"] as const;
export type WalkInput = (typeof WALK_INPUTS)[number];

/** These show no stepping, so a round with either never promotes, meets a goal or is practice. */
export const HAND_INPUTS = ["pad", "keys"] as const;

export const isByHand = (inputs: readonly WalkInput[]) =>
  HAND_INPUTS.some((input) => inputs.includes(input));

/** Asked for, out of the picture, or not moving. */
export const PAUSE_CAUSES = ["asked", "away", "still"] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

/** The picture scale of dizziness, from none to very dizzy. */
export const RATINGS = [0, 1, 2, 3, 4] as const;
export type Rating = (typeof RATINGS)[number];

export const RATING_TIMES = ["before", "after"] as const;
export type RatingTime = (typeof RATING_TIMES)[number];

export const STRINGS_FILE = "space-walking.json";
