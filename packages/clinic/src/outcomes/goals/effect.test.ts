import { expect, it } from "vitest";
import { nap, napInterval, tauU, trendOf } from "./effect";

it("matches the worked examples of Parker, Vannest and Davis (2011)", () => {
  expect(nap([20, 20, 26, 25, 22, 23], [28, 25, 24, 27, 30, 30, 29])).toBeCloseTo(38.5 / 42, 12);
  expect(tauU([3, 3, 4, 5], [4, 5, 6, 7, 7])).toBeCloseTo(0.55, 12);
});

it("finds no effect where nothing changed", () => {
  expect(nap([2, 2, 2], [2, 2])).toBe(0.5);
  expect(tauU([2, 2, 2], [2, 2])).toBe(0);
});

it("counts a fall as the opposite of a rise", () => {
  expect(nap([5, 5, 5], [1, 2])).toBe(0);
  expect(tauU([5, 5, 5], [1, 2])).toBe(-1);
});

it("discounts a rise that the baseline had begun, in Tau-U alone", () => {
  expect(nap([1, 2, 3], [4, 5, 6])).toBe(1);
  expect(tauU([1, 2, 3], [4, 5, 6])).toBeCloseTo(6 / 9);
  expect(tauU([3, 2, 1], [4, 5, 6])).toBeCloseTo(12 / 9);
});

it.each([nap, tauU])("refuses a phase that is empty or not numbers", (effectSize) => {
  expect(() => effectSize([], [1])).toThrow("baseline has no points");
  expect(() => effectSize([1], [Number.NaN])).toThrow("treatment has a point that is not");
});

it("gives NAP the confidence interval of SingleCaseES", () => {
  expect(napInterval([20, 20, 26, 25, 22, 23], [28, 25, 24, 27, 30, 30, 29])).toEqual({
    nap: 38.5 / 42,
    low: expect.closeTo(0.5973, 3),
    high: expect.closeTo(0.986, 3),
  });
  expect(napInterval([1, 2, 3], [4, 5, 6]).high).toBe(1);
  expect(napInterval([4, 5, 6], [1, 2, 3]).low).toBe(0);
});

it("measures a trend in standard deviations, allowing for ties", () => {
  expect(trendOf([1, 2, 3, 4])).toBeCloseTo(5 / Math.sqrt(26 / 3));
  expect(trendOf([2, 2, 1, 1])).toBeCloseTo(-3 / Math.sqrt(26 / 3 - 2));
  expect(trendOf([5, 5, 5])).toBe(0);
});
