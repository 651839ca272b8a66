import { expect, it } from "vitest";
import { ratingAfter } from "./pairing";

// A lead of 400 is odds of ten to one.
it.each([
  [1200, 1200, 1, 0, 1220],
  [1200, 1200, 0.5, 0, 1200],
  [1200, 1200, 0, 10, 1188],
  [1600, 1200, 1, 10, 1602],
  [1200, 1600, 1, 10, 1222],
])("%i against %i, scoring %d after %i matches, is %i", (rating, other, score, matches, after) => {
  const opponent = { rating: other, rankedMatches: 0 };
  expect(ratingAfter({ rating, rankedMatches: matches }, opponent, score)).toBe(after);
});
