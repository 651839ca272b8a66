import { groupBy, guaranteed } from "@playpath/game-core";

/** A point from fewer first attempts than this is short: one trial moves it a long way. */
export const FEW_TRIALS = 5;

/** What one play session scored under one condition. */
export interface Part {
  readonly playSessionId: string;
  readonly startedAt: string;
  readonly independent: number;
  readonly firstAttempts: number;
  readonly chance: number | null;
  readonly level: number;
}

/**
 * Each play session as a whole, oldest first. Misses lower the level, so any one of its parts can
 * be the best or the worst of it.
 */
export function wholePlayOf(parts: readonly Part[]) {
  const answered = parts.filter(({ firstAttempts }) => firstAttempts > 0);
  return groupBy(answered, ({ playSessionId }) => playSessionId)
    .map(({ key: playSessionId, items }) => {
      const total = (of: (part: Part) => number) => items.reduce((sum, one) => sum + of(one), 0);
      const firstAttempts = total((part) => part.firstAttempts);
      const levels = items.map(({ level }) => level);
      return {
        playSessionId,
        startedAt: guaranteed(items[0], "a part").startedAt,
        independent: total((part) => part.independent),
        firstAttempts,
        chance: total((part) => (part.chance ?? 0) * part.firstAttempts) / firstAttempts,
        lowestLevel: Math.min(...levels),
        level: Math.max(...levels),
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
