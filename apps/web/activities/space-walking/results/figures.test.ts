import { expect, test } from "vitest";
import { levelsIn } from "@/shared/charts/layout";
import { goalOf, leftAgainstRight, verdictOf } from "./figures";

const round = (level, threshold) => ({ level, round: { threshold } });
const goalLines = (rounds, measure) => levelsIn(rounds.map((one) => goalOf(one, measure)));

test("the threshold line breaks where the threshold changes or is absent", () => {
  const rounds = [round(1, 42), round(1, 42), round(1, 21), round(1, null), round(1, 21)];
  expect(goalLines(rounds, "steps")).toEqual([
    [-0.5, 42, 1.5, 42],
    [1.5, 21, 2.5, 21],
    [3.5, 21, 4.5, 21],
  ]);
  expect(goalLines([round(4, null)], "steps")).toEqual([]);
});

test("per minute, the standard thresholds are one pace", () => {
  const rounds = [round(1, 42), round(2, 84), round(3, 126)];
  expect(goalLines(rounds, "stepsPerMinute")).toEqual([[-0.5, 42, 2.5, 42]]);
});

test("left is compared with right only when both have a median", () => {
  const compare = (left, right) =>
    leftAgainstRight([
      { direction: "left", medianMs: left },
      { direction: "right", medianMs: right },
    ]);
  expect(compare(1504, 1196)).toEqual({ slower: "left", byMs: 300 });
  expect(compare(1000, 1250)).toEqual({ slower: "right", byMs: 250 });
  expect(compare(1500, null)).toBeNull();
});

test("a baseline round has no threshold to wait for", () => {
  const played = { totals: { verdict: "no_threshold" }, condition: { form: "timed", level: 1 } };
  expect(verdictOf({ ...played, assessment: true })).toBe("assessment");
  expect(verdictOf({ ...played, assessment: false })).toBe("no_threshold");
});
