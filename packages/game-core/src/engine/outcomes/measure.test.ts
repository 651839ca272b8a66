import { expect, it } from "vitest";
import { areAlike } from "./measure";

const condition = {
  rung: 4,
  inputMethod: "switch",
  opponent: { tier: "easy", pace: 2 },
  hints: "on_request",
  timeLimitMs: null,
  penalty: "none",
};

const areComparable = (a, b) => areAlike({ condition: a }, { condition: b });

it("compares play under equal conditions", () => {
  expect(areComparable(condition, { ...condition, opponent: { pace: 2, tier: "easy" } })).toBe(
    true,
  );
});

it.each([
  { rung: 5 },
  { inputMethod: "eye_gaze" },
  { opponent: { tier: "easy", pace: 3 } },
  { hints: "off" },
  { timeLimitMs: 60_000 },
  { penalty: "point" },
])("keeps play with %j apart", (change) => {
  expect(areComparable(condition, { ...condition, ...change })).toBe(false);
});

it("keeps an assessment apart from teaching", () => {
  expect(areAlike({ condition, assessment: true }, { condition, assessment: false })).toBe(false);
});
