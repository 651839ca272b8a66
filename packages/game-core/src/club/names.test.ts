import { expect, it } from "vitest";
import { drawName, numberOfName, playerName } from "./names";

it("gives every number a name, and reads back only those names", () => {
  expect([0, 107, drawName(() => 0.999)].map(playerName)).toEqual([
    "Amber Badger",
    "Bold Fox",
    "Velvet Wren",
  ]);
  for (const number of [0, 99, 3_131, 9_999, Number.MAX_SAFE_INTEGER]) {
    expect(playerName(numberOfName(playerName(number)))).toBe(playerName(number));
  }
  for (const typed of ["", "Bold", "Bold Teacher", "Rude Fox", "Bold Fox 2"]) {
    expect(numberOfName(typed)).toBeNull();
  }
});
