/** Lengths are in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Measured from the top, and from the side where reading starts. */
export interface Box extends Size {
  readonly start: number;
  readonly top: number;
}

type Edge = "top" | "bottom" | "start" | "end";

export const clamp = (least: number, wanted: number, most: number) =>
  Math.max(least, Math.min(wanted, most));

/** The length of so many things in a line. */
export const span = (count: number, each: number, gap: number) => count * (each + gap) - gap;

/** The length of each of so many things that fill a line. */
export const share = (length: number, count: number, gap: number) => (length + gap) / count - gap;

/** Cuts a piece off one edge of a box. Gives the piece, and what is left beyond the gap. */
export function cut(box: Box, edge: Edge, length: number, gap: number): [Box, Box] {
  const [at, size] =
    edge === "top" || edge === "bottom"
      ? (["top", "height"] as const)
      : (["start", "width"] as const);
  const piece = { ...box, [size]: length };
  const rest = { ...box, [size]: box[size] - length - gap };
  return edge === "top" || edge === "start"
    ? [piece, { ...rest, [at]: box[at] + length + gap }]
    : [{ ...piece, [at]: box[at] + box[size] - length }, rest];
}

/** The style that lays an element over a box. */
export const over = ({ start, top, width, height }: Box) =>
  ({ position: "absolute", insetInlineStart: start, top, width, height }) as const;
