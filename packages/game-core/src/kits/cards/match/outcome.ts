import { cardsOn } from "../sets";
import type { EndReason, MatchState, PlayerFigures } from "./state";

export interface Standing {
  readonly player: number;
  /** From 1. Equal scores share a rank. */
  readonly rank: number;
  readonly figures: PlayerFigures;
}

export interface MatchOutcome {
  readonly reason: EndReason;
  readonly durationMs: number;
  /** Cards still on the board. */
  readonly leftover: number;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** More than one is a tie. */
  readonly winners: readonly number[];
}

/** Null until the match is over. */
export function outcomeOf({ over, ending, players, table }: MatchState): MatchOutcome | null {
  if (!over || !ending) return null;
  const standings = players
    .map(({ figures }, player) => ({
      player,
      rank: 1 + players.filter((other) => other.figures.score > figures.score).length,
      figures,
    }))
    .sort((a, b) => a.rank - b.rank);
  return {
    reason: ending.reason,
    durationMs: ending.at,
    leftover: cardsOn(table.board).length,
    standings,
    winners: standings.filter(({ rank }) => rank === 1).map(({ player }) => player),
  };
}
