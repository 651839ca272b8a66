/** What an unlock counts. `stages` are those cleared, and `daily_streak` is the best so far. */
type Feat = "matches" | "sets" | "wins" | "stages" | "stars" | "daily_streak" | "parties";

export interface Unlock {
  readonly feat: Feat;
  readonly count: number;
}

/** Null is there from the start. */
export const CARD_BACKS = {
  classic: null,
  waves: { feat: "matches", count: 1 },
  lattice: { feat: "stages", count: 6 },
  sunburst: { feat: "daily_streak", count: 3 },
  honeycomb: { feat: "parties", count: 1 },
  stars: { feat: "stages", count: 18 },
} as const satisfies Record<string, Unlock | null>;

export const TABLES = {
  felt: null,
  walnut: { feat: "wins", count: 3 },
  slate: { feat: "sets", count: 100 },
  ocean: { feat: "stages", count: 12 },
  wine: { feat: "stars", count: 48 },
  midnight: { feat: "stages", count: 24 },
} as const satisfies Record<string, Unlock | null>;

export type CardBackKey = keyof typeof CARD_BACKS;
export type TableKey = keyof typeof TABLES;

export interface Cosmetic<Key extends string> {
  readonly key: Key;
  readonly unlock: Unlock | null;
  /** Toward the unlock's count, and never past it. */
  readonly progress: number;
  readonly unlocked: boolean;
}

export function cosmeticsIn<Key extends string>(
  catalogue: Readonly<Record<Key, Unlock | null>>,
  feats: Readonly<Record<Feat, number>>,
): Cosmetic<Key>[] {
  return (Object.keys(catalogue) as Key[]).map((key) => {
    const unlock: Unlock | null = catalogue[key];
    const progress = unlock ? Math.min(unlock.count, feats[unlock.feat]) : 0;
    return { key, unlock, progress, unlocked: progress === (unlock?.count ?? 0) };
  });
}
