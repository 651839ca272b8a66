import type { Card } from "./card";
import { type Board, hasSet } from "./sets";

export const BOARD_SIZES = [9, 12, 15] as const;
export type BoardSize = (typeof BOARD_SIZES)[number];

export interface Table {
  readonly board: Board;
  /** How many cards have left the deck. */
  readonly dealt: number;
}

/**
 * Takes cards away and deals by threes until the board is full and holds a set, or the deck is
 * out. Only a card whose slot has ceased to exist ever moves.
 */
export function refill(
  table: Table,
  taken: readonly Card[],
  deck: readonly Card[],
  size: BoardSize,
): Table {
  const stays = (card: Card | null | undefined): card is Card =>
    typeof card === "number" && !taken.includes(card);

  const cards = table.board.filter(stays);
  let { dealt } = table;
  while (dealt < deck.length && (cards.length < size || !hasSet(cards))) {
    cards.push(...deck.slice(dealt, dealt + 3));
    dealt += 3;
  }

  const slots = Math.max(size, cards.length);
  const board: (Card | null)[] = [];
  // `cards` is in slot order with the new ones last, so those without a slot form its tail.
  let homeless = table.board.slice(0, slots).filter(stays).length;
  for (let slot = 0; slot < slots; slot++) {
    const card = table.board[slot];
    board.push(stays(card) ? card : (cards[homeless++] ?? null));
  }
  return { board, dealt };
}

export const deal = (deck: readonly Card[], size: BoardSize) =>
  refill({ board: [], dealt: 0 }, [], deck, size);
