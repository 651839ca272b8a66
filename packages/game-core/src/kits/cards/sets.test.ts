import { describe, expect, it } from "vitest";
import { openRandom } from "../../engine/random";
import {
  BOARD_SIZES,
  brokenAttributes,
  cardsAt,
  cardsOn,
  deal,
  findSets,
  hasSet,
  isSet,
  refill,
} from "./board";
import { ALL_CARDS, ATTRIBUTES, cardOf, faceOf, shuffledDeck } from "./card";
import { deckStarting, NO_SET_CARDS } from "./testing/matches";

describe("sets", () => {
  it("judges all 85,320 triples as the rule reads, and finds the known 1,080", () => {
    const faces = ALL_CARDS.map(faceOf);
    const byDifferences = [0, 0, 0, 0, 0];
    const misjudged = [];
    let triples = 0;
    for (let a = 0; a < 81; a++)
      for (let b = a + 1; b < 81; b++)
        for (let c = b + 1; c < 81; c++) {
          const kinds = ATTRIBUTES.map(
            (name) => new Set([a, b, c].map((i) => faces[i][name])).size,
          );
          const broken = ATTRIBUTES.filter((_, index) => kinds[index] === 2);
          const set = isSet([a, b, c]);
          if (set !== (broken.length === 0) || `${brokenAttributes([a, b, c])}` !== `${broken}`) {
            misjudged.push([a, b, c]);
          }
          if (set) byDifferences[kinds.filter((count) => count === 3).length]++;
          triples++;
        }
    expect([triples, misjudged]).toEqual([85_320, []]);
    expect(byDifferences).toEqual([0, 108, 324, 432, 216]);
    expect(findSets(ALL_CARDS)).toHaveLength(1_080);
    expect(faces.map(cardOf)).toEqual(ALL_CARDS);
  });

  it("finds no set among the 20 cards, and one with any other card added", () => {
    expect([hasSet(NO_SET_CARDS), findSets(NO_SET_CARDS)]).toEqual([false, []]);
    const others = ALL_CARDS.filter((card) => !NO_SET_CARDS.includes(card));
    expect(others.filter((card) => hasSet([...NO_SET_CARDS, card]))).toHaveLength(61);
  });

  it("skips gaps and counts repeated cards", () => {
    expect(findSets([null, 0, null, 1, 2])).toEqual([[1, 3, 4]]);
    expect(findSets([5, 5, 4, 5])).toEqual([[0, 1, 3]]);
  });
});

describe("the deck", () => {
  it("is every card once, in an order that only the seed decides", () => {
    const deck = shuffledDeck(openRandom(1));
    expect(deck.toSorted((a, b) => a - b)).toEqual(ALL_CARDS);
    expect(shuffledDeck(openRandom(1))).toEqual(deck);
    expect(shuffledDeck(openRandom(2))).not.toEqual(deck);
  });

  it("has 27 cards when an attribute is fixed", () => {
    const shadings = shuffledDeck(openRandom(1), "shading").map((card) => faceOf(card).shading);
    expect(shadings).toEqual(Array(27).fill("solid"));
  });
});

describe("the board", () => {
  it.each(BOARD_SIZES)("grows from %i to 21 when the 20 cards are dealt first", (size) => {
    const deck = deckStarting(NO_SET_CARDS);
    expect(deal(deck, size)).toEqual({ board: deck.slice(0, 21), dealt: 21 });
  });

  it.each(BOARD_SIZES)("of %i moves only cards whose slots have gone, all game", (size) => {
    const lengths = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const random = openRandom(seed);
      const deck = seed === 0 ? deckStarting(NO_SET_CARDS) : shuffledDeck(random);
      let table = deal(deck, size);
      const gone = [];
      while (hasSet(table.board)) {
        const taken = cardsAt(table.board, random.pick(findSets(table.board)));
        const { board, dealt } = refill(table, taken, deck, size);
        gone.push(...taken);
        const moved = table.board
          .slice(0, board.length)
          .filter((card, slot) => card !== null && !taken.includes(card) && board[slot] !== card);
        expect(moved).toEqual([]);
        expect([...cardsOn(board), ...gone].sort()).toEqual(deck.slice(0, dealt).sort());
        if (board.includes(null) || !hasSet(board)) expect(dealt).toBe(81);
        if (board.length > size && dealt > table.dealt) {
          const lastThree = deck.slice(dealt - 3, dealt);
          expect(hasSet(board.filter((card) => !lastThree.includes(card)))).toBe(false);
        }
        lengths.add(board.length);
        table = { board, dealt };
      }
    }
    expect(Math.min(...lengths)).toBe(size);
    expect(Math.max(...lengths)).toBeGreaterThan(size);
  });
});
