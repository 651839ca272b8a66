import { expect, test } from "vitest";
import { choosePlayer, couldBePlayer, expectedPlace, extendTrail } from "./follow";
import type { Vector } from "./geometry";

const trailOf = (xs: number[]) =>
  xs.reduce(
    (trail, x, i) => extendTrail(trail, [x, 0, 2000], 50 * (i + 1)),
    extendTrail(null, [0, 0, 2000], 0),
  );

test("of two likely faces, takes the one that the player was heading for", () => {
  const ahead = { place: [500, 0, 2000] as Vector };
  const behind = { place: [-20, 0, 2000] as Vector };
  expect(choosePlayer([behind, ahead], trailOf([40, 80, 120, 160, 200]), 500)).toBe(ahead);
});

test("a jump between two frames does not throw the expectation far", () => {
  expect(expectedPlace(trailOf([560]), 5000)[0]).toBeCloseTo(710);
});

test("a player who stands still is expected where they are", () => {
  expect(expectedPlace(trailOf([0, 0]), 1000)).toEqual([0, 0, 2000]);
});

test("allows more room to the side as time passes", () => {
  const place: Vector = [900, 0, 2000];
  expect(couldBePlayer(trailOf([0]), place, 100)).toBe(false);
  expect(couldBePlayer(trailOf([0]), place, 2000)).toBe(true);
});
