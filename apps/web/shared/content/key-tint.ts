/** A button's own colour, as its edge and as a wash pale enough for dark words on any of them. */
export const keyTint = (colour: string | null) =>
  colour && colour !== "#ffffff"
    ? { borderColor: colour, background: `color-mix(in srgb, ${colour} 30%, var(--color-card))` }
    : undefined;
