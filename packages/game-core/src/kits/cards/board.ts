import { ALL_CARDS, ATTRIBUTES, type Attribute, type Card, DECK_SIZE, digitOf } from "./card";

/** Three cards, or the three slots that hold them. */
export type Trio = readonly [number, number, number];

/** The card in each slot. Null is a gap, left once the deck has run out. */
export type Board = readonly (Card | null)[];

/** Three digits are all the same or all different exactly when they add up to a multiple of 3. */
const completing = (a: Card, b: Card) =>
  ATTRIBUTES.reduce((card, name) => card * 3 + ((6 - digitOf(a, name) - digitOf(b, name)) % 3), 0);

const THIRD = Uint8Array.from(ALL_CARDS.flatMap((a) => ALL_CARDS.map((b) => completing(a, b))));

/** The one card that makes a set with these two. */
export const thirdCard = (a: Card, b: Card) => THIRD[a * DECK_SIZE + b] as Card;

export const isSet = ([a, b, c]: Trio) => thirdCard(a, b) === c;

export const isTrio = (items: readonly number[]): items is Trio => items.length === 3;

/** The attributes in which two cards agree and the other does not. A set has none. */
export const brokenAttributes = ([a, b, c]: Trio): Attribute[] =>
  ATTRIBUTES.filter((name) => (digitOf(a, name) + digitOf(b, name) + digitOf(c, name)) % 3 !== 0);

/** Stops as soon as `visit` returns true, and says whether it did. Allocates nothing. */
function someSet(board: Board, visit: (i: number, j: number, k: number) => boolean): boolean {
  for (let i = 0; i < board.length; i++) {
    const a = board[i];
    if (typeof a !== "number") continue;
    for (let j = i + 1; j < board.length; j++) {
      const b = board[j];
      if (typeof b !== "number") continue;
      const c = thirdCard(a, b);
      for (let k = j + 1; k < board.length; k++) {
        if (board[k] === c && visit(i, j, k)) return true;
      }
    }
  }
  return false;
}

const stopAtFirst = () => true;

export const hasSet = (board: Board) => someSet(board, stopAtFirst);

/** The slots of every set, in rising order. */
export function findSets(board: Board): Trio[] {
  const sets: Trio[] = [];
  someSet(board, (i, j, k) => {
    sets.push([i, j, k]);
    return false;
  });
  return sets;
}

/** For slots that are known to hold cards, such as those that `findSets` gives. */
export const cardsAt = (board: Board, [i, j, k]: Trio) => [board[i], board[j], board[k]] as Trio;

export const cardsOn = (board: Board): Card[] => board.filter((card) => card !== null);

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
