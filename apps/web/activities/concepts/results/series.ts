interface Timed {
  startedAt: string;
  trials: number;
}

/** The point that a chart opens on: the one with most trials in the latest play session. */
export const latestPoint = <Point extends Timed>(points: readonly Point[]) =>
  points.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt) || a.trials - b.trials).at(-1);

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
