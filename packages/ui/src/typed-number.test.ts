import { expect, it } from "vitest";
import { numberIn, obeys, stepped } from "./typed-number";

it("reads a number as it was typed, or not at all", () => {
  const read = ["84", " 084 ", "1.5", "1,5", ".5", "2.", "８４"].map(numberIn);
  expect(read).toEqual([84, 84, 1.5, 1.5, 0.5, 2, 84]);
  for (const text of ["", " ", ".", "-5", "1,000", "1 0", "1e2", "0x10", "8a", "1.2.3"]) {
    expect(numberIn(text), text).toBeNaN();
  }
});

it("refuses a number that is outside the limits or between steps", () => {
  const rule = { min: 0.3, max: 5, step: 0.1 };
  for (let tenths = 3; tenths <= 50; tenths++) expect(obeys(tenths / 10, rule)).toBe(true);
  for (const value of [0.2, 5.1, 1.25, Number.NaN]) expect(obeys(value, rule)).toBe(false);
  expect([7.125, 7.1255].map((value) => obeys(value, { min: 1, max: 9 }))).toEqual([true, false]);
});

it("steps to the next allowed number", () => {
  const rule = { min: 0.3, max: 5, step: 0.1 };
  expect([0.6, 1.25, 5, 0].map((value) => stepped(value, 1, rule))).toEqual([0.7, 1.3, 5, 0.3]);
  expect([0.7, 1.25, 0.3, 9].map((value) => stepped(value, -1, rule))).toEqual([0.6, 1.2, 0.3, 5]);
});
