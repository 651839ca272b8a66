import { describe, expect, it } from "vitest";
import { openRandom } from "../../engine/random";
import { isSet } from "../../kits/cards/board";
import { ATTRIBUTES, digitOf } from "../../kits/cards/card";
import { LADDER } from "./ladder";
import { breakableIn, chanceOf, claimedBy, dealPuzzle, FRESH_DEALER } from "./puzzle";

describe.each(LADDER.map((rung, index) => ({ ...rung, number: index + 1 })))(
  "rung $number",
  ({ number, varying, task, cards }) => {
    const random = openRandom(number);
    let dealer = FRESH_DEALER;
    const deals = Array.from({ length: 144 }, () => {
      const dealt = dealPuzzle(number, dealer, random);
      dealer = dealt.dealer;
      return dealt.deal;
    });

    it("always has a right answer and a wrong one", () => {
      for (const deal of deals) {
        expect([deal.given.length, deal.cards.length]).toEqual([task === "third" ? 2 : 0, cards]);
        expect(isSet(claimedBy(deal, deal.answer))).toBe(true);
        if (task === "third") expect(chanceOf(deal)).toBe(1 / cards);
        expect(chanceOf(deal)).toBeLessThanOrEqual(0.5);
        expect(deal.decoys).not.toContain(deal.answer[0]);
      }
    });

    it("varies its number of attributes, and each of them in turn", () => {
      const counts = deals.map(
        (deal) =>
          ATTRIBUTES.filter((name) => new Set(deal.cards.map((c) => digitOf(c, name))).size > 1)
            .length,
      );
      expect(Math.max(...counts)).toBe(varying);
      expect(counts.filter((count) => count === varying).length).toBeGreaterThan(130);
      expect(new Set(deals.slice(0, 4).flatMap(breakableIn)).size).toBe(4);
    });

    it("puts the answer in every slot equally often, never three times running", () => {
      const slots = deals.map(({ answer }) => answer[0]);
      for (let slot = 0; slot < cards; slot++) {
        const count = slots.filter((drawn) => drawn === slot).length;
        expect(Math.abs(count - 144 / cards)).toBeLessThanOrEqual(1);
      }
      expect(slots.some((slot, i) => slot === slots[i + 1] && slot === slots[i + 2])).toBe(false);
    });
  },
);

it("works out chance and what could be broken from the cards themselves", () => {
  expect(chanceOf({ given: [], cards: [0, 0, 0, 1] })).toBe(1 / 4);
  expect(chanceOf({ given: [], cards: [0, 0, 1, 2] })).toBe(2 / 4);
  expect(breakableIn({ given: [0, 1], cards: [2, 29, 0] })).toEqual(["number", "shape"]);
});
