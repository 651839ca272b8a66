import type { Card } from "../card";
import { cardsAt, findSets, isTrio } from "../sets";
import { nextTurn, resolveClaim } from "./claims";
import {
  type MatchState,
  type MatchStep,
  type Player,
  type PlayerInput,
  quietly,
  withPlayer,
} from "./state";

/** One card of a set, then a second. A third would be the answer. */
const HINTS_A_SET = 2;

const isLive = ({ clock, lock }: MatchState) => clock.runningSince !== null && lock === null;

const isFree = (state: MatchState, player: Player | undefined) =>
  isLive(state) && player?.seat.kind === "human" && player.lockedOutUntil === null;

export const maySelect = (state: MatchState, index: number) =>
  isFree(state, state.players[index]) &&
  (state.rules.claiming === "open" || state.floor?.player === index);

export const mayBuzz = (state: MatchState, index: number) =>
  isFree(state, state.players[index]) && state.rules.claiming === "tap_zones" && !state.floor;

export const hintsLeft = ({ rules }: MatchState, { figures }: Player) =>
  rules.hintLimit === null ? null : rules.hintLimit - figures.hintsUsed;

export function mayHint(state: MatchState, index: number): boolean {
  const player = state.players[index];
  if (!player || !maySelect(state, index)) return false;
  return hintsLeft(state, player) !== 0 && (player.hint?.shown ?? 0) < HINTS_A_SET;
}

function hint(state: MatchState, index: number, { hint, figures }: Player): MatchStep {
  const { board } = state.table;
  const [slots] = findSets(board);
  if (!slots) return quietly(state);
  return {
    state: withPlayer(state, index, {
      hint: { set: hint?.set ?? cardsAt(board, slots), shown: (hint?.shown ?? 0) + 1 },
      figures: { ...figures, hintsUsed: figures.hintsUsed + 1 },
    }),
    events: [{ type: "hinted", player: index }],
  };
}

function claimWhole(state: MatchState, player: number, cards: readonly Card[]): MatchStep {
  if (!isTrio(cards) || new Set(cards).size < 3) return quietly(state);
  const { board, dealt } = state.table;
  if (cards.every((card) => card !== null && board.includes(card))) {
    const allowed = maySelect(state, player) || mayBuzz(state, player);
    return allowed ? resolveClaim(state, player, [...cards]) : quietly(state);
  }
  // Losing a race is no mistake. Naming a card that was never dealt is no race.
  const seen = state.deck.slice(0, dealt);
  if (!cards.every((card) => seen.includes(card))) return quietly(state);
  return { state, events: [{ type: "stale", player }] };
}

/** Gives back the very same state for a move that this player may not make now. */
export function move(state: MatchState, input: PlayerInput): MatchStep {
  const index = input.player;
  const player = state.players[index];
  if (!player) return quietly(state);

  switch (input.type) {
    case "claim":
      return claimWhole(state, index, input.cards);
    case "select": {
      const offered = state.table.board.includes(input.card);
      if (!maySelect(state, index) || !offered || player.selected.includes(input.card)) break;
      const selected = [...player.selected, input.card];
      if (isTrio(selected)) return resolveClaim(state, index, selected);
      return quietly(withPlayer(state, index, { selected }));
    }
    case "deselect": {
      if (!maySelect(state, index) || !player.selected.includes(input.card)) break;
      const selected = player.selected.filter((card) => card !== input.card);
      return quietly(withPlayer(state, index, { selected }));
    }
    case "hint":
      if (!mayHint(state, index)) break;
      return hint(state, index, player);
    case "buzz": {
      if (!mayBuzz(state, index)) break;
      const floor = { player: index, until: state.now + state.rules.buzzWindowMs };
      return { state: { ...state, floor }, events: [{ type: "buzzed", player: index }] };
    }
    case "pass":
      if (state.rules.claiming !== "turns" || !isLive(state)) break;
      if (state.floor?.player === index) return nextTurn(state, index);
  }
  return quietly(state);
}
