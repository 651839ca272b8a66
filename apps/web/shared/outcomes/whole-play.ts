import { figureOf, groupBy, guaranteed, type Point, type Score } from "@playpath/game-core";

/** A point from fewer first attempts than this is short: one trial moves it a long way. */
export const FEW_TRIALS = 5;

export const hasFewTrials = ({ trials }: Pick<Score, "trials">) => trials < FEW_TRIALS;

/** What one play session scored under one condition. */
type Part = Score & Pick<Point, "playSessionId" | "startedAt" | "level">;

/**
 * Each play session as a whole, oldest first. Misses lower the level, so any one of its parts can
 * be the best or the worst of it.
 */
export function wholePlayOf(parts: readonly Part[]) {
  const answered = parts.filter(({ trials }) => trials > 0);
  return groupBy(answered, ({ playSessionId }) => playSessionId)
    .map(({ key: playSessionId, items }) => {
      const levels = items.map(({ level }) => level);
      return {
        playSessionId,
        startedAt: guaranteed(items[0], "a part").startedAt,
        lowestLevel: Math.min(...levels),
        level: Math.max(...levels),
        ...figureOf(items),
      };
    })
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
}

export type WholePlay = ReturnType<typeof wholePlayOf>[number];

/** As a message's arguments: "level 3", or "levels 2 to 3". */
export const levelRange = ({ lowestLevel, level }: Pick<WholePlay, "lowestLevel" | "level">) => ({
  lowestLevel,
  level,
  moved: `${lowestLevel < level}`,
});
