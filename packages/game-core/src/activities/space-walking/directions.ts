/** Always the player's own left and right. Forward is toward the screen. */
export const STEP_DIRECTIONS = ["forward", "back", "left", "right"] as const;
export type StepDirection = (typeof STEP_DIRECTIONS)[number];

export const HEAD_DIRECTIONS = ["up", "down", "left", "right"] as const;
export type HeadDirection = (typeof HEAD_DIRECTIONS)[number];

/** A movement out from the centre and back to it. */
export type Movement =
  | { readonly kind: "step"; readonly direction: StepDirection }
  | { readonly kind: "head_turn"; readonly direction: HeadDirection };
