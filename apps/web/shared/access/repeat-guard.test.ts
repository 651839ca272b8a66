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

test("quick presses pass on different controls, but not twice on one or on to a guarded one", () => {
  const admits = createRepeatGuard();
  const quick = (at, target) => admits(at, { quick: true, target });
  expect([quick(0, "a"), quick(90, "b"), quick(180, "c")]).toEqual([true, true, true]);
  expect([quick(250, "c"), admits(260, { target: "pause" })]).toEqual([false, false]);
});
