// Where things go on a chart over time. Points are evenly spaced, as on a single-case graph.
import type { Unit } from "@playpath/game-core";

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

const INTERVALS = 4;
const ROUND_NUMBERS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** From zero, in round numbers, far enough to hold the highest value. */
export function ticksFor(unit: Unit, highest: number): number[] {
  const least = (unit === "share" ? 1 : highest || 1) / INTERVALS;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const round = magnitude * (ROUND_NUMBERS.find((one) => one * magnitude >= least) ?? 10);
  const interval = typeof unit === "object" ? Math.ceil(round) : round;
  return Array.from({ length: INTERVALS + 1 }, (_, index) => index * interval);
}

/** A straight stroke between two positions, each with its value. */
type Stroke = readonly [from: number, start: number, to: number, end: number];

type Values = readonly (number | null)[];

/** Joins neighbours within each phase. A missing value breaks the line, unless it `bridges`. */
export const joinsIn = (values: Values, phases: readonly Phase[], bridges = false): Stroke[] =>
  phases.flatMap(({ from, to }) => {
    const known = values.flatMap((value, at) =>
      value !== null && at >= from && at <= to ? { at, value } : [],
    );
    return known.flatMap(({ at, value }, index) => {
      const next = known[index + 1];
      return next && (bridges || next.at === at + 1) ? [[at, value, next.at, next.value]] : [];
    });
  });

/** A level stroke across the columns of each run of equal values. */
export function levelsIn(values: Values): Stroke[] {
  const starts = values.flatMap((value, at) => (at === 0 || value !== values[at - 1] ? at : []));
  return starts.flatMap((at, index) => {
    const [value = null, end] = [values[at], starts[index + 1] ?? values.length];
    return value === null ? [] : [[at - 0.5, value, end - 0.5, value]];
  });
}
