/** A run of points under the same conditions. Lines join points within a phase only. */
export interface Phase<Point = unknown> {
  readonly letter: string;
  /** Positions in the series, both included. */
  readonly from: number;
  readonly to: number;
  /** Its conditions are the phase's, and its `changes` say what began the phase. */
  readonly first: Point;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function letterAt(index: number): string {
  const before = index < LETTERS.length ? "" : letterAt(Math.floor(index / LETTERS.length) - 1);
  return before + LETTERS.charAt(index % LETTERS.length);
}

export function phasesOf<Point extends { readonly changes: readonly unknown[] }>(
  points: readonly Point[],
): Phase<Point>[] {
  const starts = points.flatMap((first, from) =>
    from === 0 || first.changes.length > 0 ? [{ first, from }] : [],
  );
  return starts.map((start, index) => ({
    ...start,
    letter: letterAt(index),
    to: (starts[index + 1]?.from ?? points.length) - 1,
  }));
}

/** The point whose column lies this share of the way across the plot, or the nearest one. */
export const positionAt = (across: number, count: number) =>
  Math.max(0, Math.min(count - 1, Math.floor(across * count)));
