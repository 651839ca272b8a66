import type { Point, Teaching } from "./figures";

/** The point that a chart opens on: the one with most trials in the latest play session. */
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

/** Every point of the latest play session. */
export function latestPlay(teaching: Teaching): Point[] {
  const id = latestPoint(teaching)?.playSessionId;
  return teaching.levels.flatMap(({ points }) => points.filter((one) => one.playSessionId === id));
}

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
