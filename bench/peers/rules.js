import { hasSet, isSet, refill } from "../../packages/game-core/src/kits/cards/board";
import { deckFor } from "../../packages/game-core/src/kits/cards/card";

// The least that SET needs: no clocks, seats, penalties, figures or results.

const BOARD_SIZE = 12;

export function deal() {
  const left = deckFor(null);
  const deck = [...left].flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
  return { deck, table: refill({ board: [], dealt: 0 }, [], deck, BOARD_SIZE) };
}

/** The game after a claim, dealt anew if it has ended. Null if the claim is no set on the board. */
export function afterClaim({ deck, table }, cards) {
  if (!cards.every((card) => table.board.includes(card)) || !isSet(cards)) return null;
  const next = refill(table, cards, deck, BOARD_SIZE);
  return hasSet(next.board) ? { deck, table: next } : deal();
}
