import type { Card } from "../card";
import type { PlayClock } from "../clock";
import type { Board } from "../sets";
import { hintsLeft, mayBuzz, mayHint, maySelect } from "./moves";
import { type MatchOutcome, outcomeOf } from "./outcome";
import type { MatchRules, Seat } from "./rules";
import type { Claim, Floor, Lock, MatchState, PlayerFigures } from "./state";

/** Validating takes no time, so the third card leads straight to `valid` or `invalid`. */
export type MatchPhase = "idle" | "one_selected" | "two_selected" | Lock["name"] | "ended";

export interface PlayerView {
  readonly seat: Seat;
  readonly figures: PlayerFigures;
  /** Null is unlimited. */
  readonly hintsLeft: number | null;
  readonly lockedOutUntil: number | null;
  readonly canBuzz: boolean;
}

/** Its times are play time: compare them with `playTime(view.clock, at)`. */
export interface MatchView {
  readonly phase: MatchPhase;
  readonly paused: boolean;
  readonly rules: MatchRules;
  readonly clock: PlayClock;
  /** While the phase is `valid` it still holds the claimed cards. */
  readonly board: Board;
  readonly cardsInDeck: number;
  readonly players: readonly PlayerView[];
  readonly floor: Floor | null;
  /** Whose selection and hint these are: the viewer, or in Pass & Play whoever has the floor. */
  readonly actor: number | null;
  readonly selected: readonly Card[];
  readonly hinted: readonly Card[];
  readonly canSelect: boolean;
  readonly canHint: boolean;
  readonly lastClaim: Claim | null;
  readonly outcome: MatchOutcome | null;
}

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
export function viewMatch(state: MatchState, viewer: number | null): MatchView {
  const { rules, lock, floor, table } = state;
  const actor = rules.claiming === "open" ? viewer : (floor?.player ?? null);
  const own = actor === null ? undefined : state.players[actor];
  const selected = own?.selected ?? [];
  return {
    phase: phaseOf(state, selected),
    paused: !state.over && state.clock.runningSince === null,
    rules,
    clock: state.clock,
    board: lock?.name === "valid" ? lock.boardBefore : table.board,
    cardsInDeck: state.deck.length - table.dealt,
    players: state.players.map((player, index) => ({
      seat: player.seat,
      figures: player.figures,
      hintsLeft: hintsLeft(state, player),
      lockedOutUntil: player.lockedOutUntil,
      canBuzz: mayBuzz(state, index),
    })),
    floor,
    actor,
    selected,
    hinted: own?.hint?.set.slice(0, own.hint.shown) ?? [],
    canSelect: actor !== null && maySelect(state, actor),
    canHint: actor !== null && mayHint(state, actor),
    lastClaim: state.lastClaim,
    outcome: outcomeOf(state),
  };
}
