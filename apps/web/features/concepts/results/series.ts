import type { Point, Teaching } from "./figures";

/** A run of points under the same conditions. Lines join points within a phase only. */
export interface Phase {
  readonly letter: string;
  /** Positions in the series, both included. */
  readonly from: number;
  readonly to: number;
  /** Its conditions are the phase's, and its `changes` say what began the phase. */
  readonly first: Point;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function letterAt(index: number): string {
  const before = index < LETTERS.length ? "" : letterAt(Math.floor(index / LETTERS.length) - 1);
  return before + LETTERS.charAt(index % LETTERS.length);
}

export function phasesOf(points: readonly Point[]): Phase[] {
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

/**
 * The point that speaks for the latest play session: the one with most trials, since two lucky
 * answers at a new level must not head the page.
 */
export const latestPoint = ({ levels }: Teaching): Point | undefined =>
  levels
    .flatMap(({ points }) => points)
    .sort(
      (a, b) =>
        a.startedAt.localeCompare(b.startedAt) ||
        a.firstAttempts - b.firstAttempts ||
        a.lastTrial - b.lastTrial,
    )
    .at(-1);

/** An SVG path of steps in a box of 100 by 100: a tread for each level, the top level highest. */
export function levelSteps(levels: readonly number[], topLevel: number): string {
  const height = (level: number) => (100 * (topLevel - level)) / Math.max(1, topLevel - 1);
  return levels
    .map((level, index) => {
      const tread = `H${(100 * (index + 1)) / levels.length}`;
      return `${index === 0 ? "M0 " : "V"}${height(level)}${tread}`;
    })
    .join("");
}
