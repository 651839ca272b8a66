/** In milliseconds. Each animation runs on the clock, so it ends on time at any frame rate. */
export const BOARD_MS = {
  lift: 140,
  glow: 420,
  shake: 480,
  /** How long a wrong claim stays marked. */
  invalid: 900,
  flyOff: 380,
  move: 300,
  deal: 420,
  /** From the first card of a deal leaving the deck to the last, at most. */
  dealSpread: 360,
  /** Under reduced motion, how long a new or moved card ignores presses meant for the old one. */
  stillChange: 200,
} as const;
