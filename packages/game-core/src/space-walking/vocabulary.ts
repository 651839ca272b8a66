/** A timed round can promote. A round of twenty steps has no clock. */
export const ROUND_FORMS = ["timed", "twenty_steps"] as const;
export type RoundForm = (typeof ROUND_FORMS)[number];

/** What tells the game that the player has moved. */
export const WALK_INPUTS = ["camera", "supporter", "mat", "keys"] as const;
export type WalkInput = (typeof WALK_INPUTS)[number];

/** Asked for, out of the picture, or not moving. */
export const PAUSE_CAUSES = ["asked", "away", "still"] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

/** The picture scale of dizziness, from none to very dizzy. */
export const RATINGS = [0, 1, 2, 3, 4] as const;
export type Rating = (typeof RATINGS)[number];

export const STRINGS_FILE = "space-walking.json";
