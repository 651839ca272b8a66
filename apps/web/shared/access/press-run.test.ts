import { expect, test } from "vitest";
import { createPressRun } from "./settling";

const HERE = { x: 200, y: 600 };
const THERE = { x: 200, y: 200 };

test.each([
  ["one tap", [[0, HERE]], 1_500],
  [
    "quick taps",
    [
      [0, HERE],
      [400, HERE],
    ],
    1_900,
  ],
  [
    "slow taps",
    [
      [0, HERE],
      [2_400, { x: 230, y: 590 }],
    ],
    6_000,
  ],
  [
    "slow steps on a mat",
    [
      [0, null],
      [2_400, null],
    ],
    6_000,
  ],
  [
    "taps on two controls",
    [
      [0, HERE],
      [2_400, THERE],
    ],
    3_900,
  ],
  [
    "taps too far apart for a rhythm",
    [
      [0, HERE],
      [5_000, HERE],
    ],
    6_500,
  ],
  [
    "slow taps, and someone else's",
    [
      [0, HERE],
      [2_400, HERE],
      [2_500, THERE],
    ],
    6_000,
  ],
])("the run of %s ends once the next is overdue", (_, presses, endsAt) => {
  const run = createPressRun();
  for (const [at, point] of presses) run.note({ at, point });
  expect(run.endsAt()).toBe(endsAt);
});
