import { expect, test } from "vitest";
import { createRepeatGuard } from "./repeat-guard";

test("presses within 300 ms are dropped, and do not prolong the wait", () => {
  const admits = createRepeatGuard();
  expect([0, 100, 299, 300, 500, 600].filter((at) => admits(at))).toEqual([0, 300, 600]);
});

test("an urgent press always passes, and guards whatever it uncovers", () => {
  const admits = createRepeatGuard();
  expect([admits(0), admits(200, { urgent: true }), admits(400)]).toEqual([true, true, false]);
});
