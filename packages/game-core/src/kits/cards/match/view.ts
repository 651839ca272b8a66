import { cardsOn } from "../board";
import type { Card } from "../card";
import { hintsLeft, mayBuzz, mayHint, maySelect } from "./moves";
import type { Lock, MatchState } from "./state";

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

/** Validating takes no time, so the third card leads straight to `valid` or `invalid`. */
type MatchPhase = "idle" | "one_selected" | "two_selected" | Lock["name"] | "ended";

function phaseOf({ over, lock }: MatchState, selected: readonly Card[]): MatchPhase {
  if (over) return "ended";
  if (lock) return lock.name;
  if (selected.length === 0) return "idle";
  return selected.length === 1 ? "one_selected" : "two_selected";
}

/**
 * What a player, or with null a spectator, may see. It is built up field by field, so that the
 * deck, the generator, opponents' plans and the rest of a hinted set can never leak into it.
 */
export function viewMatch(state: MatchState, viewer: number | null) {
  const { rules, lock, floor, table } = state;
  const actor = rules.claiming === "open" ? viewer : (floor?.player ?? null);
  const own = actor === null ? undefined : state.players[actor];
  const selected = own?.selected ?? [];
  return {
    phase: phaseOf(state, selected),
    paused: !state.over && state.clock.runningSince === null,
    rules,
    clock: state.clock,

    /** While the phase is `valid` it still holds the claimed cards. */
    board: lock?.name === "valid" ? lock.boardBefore : table.board,
    cardsInDeck: state.deck.length - table.dealt,
    players: state.players.map((player, index) => ({
      seat: player.seat,
      figures: player.figures,
      /** Null is unlimited. */
      hintsLeft: hintsLeft(state, player),
      lockedOutUntil: player.lockedOutUntil,
      canBuzz: mayBuzz(state, index),
    })),
    floor,

    /** Whose selection and hint these are: the viewer, or in Pass & Play whoever has the floor. */
    actor,
    selected,
    hinted: own?.hint?.set.slice(0, own.hint.shown) ?? [],
    canSelect: actor !== null && maySelect(state, actor),
    canHint: actor !== null && mayHint(state, actor),
    lastClaim: state.lastClaim,
    outcome: outcomeOf(state),
  };
}

/** Its times are play time: compare them with `playTime(view.clock, at)`. */
export type MatchView = ReturnType<typeof viewMatch>;
