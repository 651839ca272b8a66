import { cardsOn } from "../sets";
import type { MatchState } from "./state";

/** Null until the match is over. */
export function outcomeOf({ over, ending, players, table }: MatchState) {
  if (!over || !ending) return null;
  const standings = players
    .map(({ figures }, player) => ({
      player,
      /** From 1. Equal scores share a rank. */
      rank: 1 + players.filter((other) => other.figures.score > figures.score).length,
      figures,
    }))
    .sort((a, b) => a.rank - b.rank);
  return {
    reason: ending.reason,
    durationMs: ending.at,

    /** Cards still on the board. */
    leftover: cardsOn(table.board).length,

    /** Best first. */
    standings,

    /** More than one is a tie. */
    winners: standings.filter(({ rank }) => rank === 1).map(({ player }) => player),
  };
}

export type MatchOutcome = NonNullable<ReturnType<typeof outcomeOf>>;
