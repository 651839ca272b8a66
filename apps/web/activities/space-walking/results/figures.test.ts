import { expect, test } from "vitest";
import { goalLines, leftAgainstRight, pointsOf } from "./figures";

const round = (level, threshold) => ({ threshold, condition: { level } });

test("the threshold line breaks where the threshold changes or is absent", () => {
  const rounds = [round(1, 42), round(1, 42), round(1, 21), round(1, null), round(1, 21)];
  expect(goalLines(rounds, "steps")).toEqual([
    { from: 0, to: 1, goal: 42 },
    { from: 2, to: 2, goal: 21 },
    { from: 4, to: 4, goal: 21 },
  ]);
  expect(goalLines([round(4, null)], "steps")).toEqual([]);
});

test("per minute, the standard thresholds are one pace", () => {
  const rounds = [round(1, 42), round(2, 84), round(3, 126)];
  expect(goalLines(rounds, "stepsPerMinute")).toEqual([{ from: 0, to: 2, goal: 42 }]);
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

test("only the first round of a phase carries its changes", () => {
  const phases = [
    { changes: [], rounds: [{}] },
    { changes: ["level"], rounds: [{}, {}] },
  ];
  expect(pointsOf(phases).map(({ changes }) => changes)).toEqual([[], ["level"], []]);
});
