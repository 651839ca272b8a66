import { bracketOf, type Contender } from "@playpath/game-core/cards/online";
import { fromJson } from "../../base/stored-json";

interface Stored {
  readonly seeds: Parameters<typeof fromJson>[0];
  readonly matches: readonly {
    round: number;
    slot: number;
    decided: boolean;
    winner: number | null;
  }[];
}

/** A tournament's seeds, best first, and its bracket as it stands. Both are empty before the draw. */
export function readDraw({ seeds: stored, matches }: Stored) {
  const seeds = fromJson<Contender[]>(stored);
  const played = matches.filter(({ decided }) => decided);
  return { seeds, bracket: seeds.length > 0 ? bracketOf(seeds.length, played) : [] };
}
