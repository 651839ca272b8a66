import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createDwell, DELIBERATE_MOVE_PX } from "./dwell";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTime(ms);

/** A row of places 200 px wide. The gaze starts on the first, which is empty. */
function screen() {
  const row = [null, "card", "pause", "stop"];
  const chosen = [];
  const rings = [];
  const dwell = createDwell({
    dwellMs: 1000,
    targetAt: ({ x }) => row[Math.floor(x / 200)] ?? null,
    onDwell: (target) => rings.push(target),
    activate: (target) => chosen.push(target),
  });
  function look(x, ms) {
    dwell.look({ x, y: 0 });
    wait(ms);
  }
  look(0, 0);
  return { dwell, row, chosen, look, ring: () => rings.at(-1) };
}

test.each([
  [300, "card"],
  [500, "pause"],
  [700, "stop"],
])("at %i px, %s needs a full dwell, shown as a ring", (x, target) => {
  const { look, chosen, ring } = screen();
  look(x, 500);
  look(x + 90, 499);
  expect([chosen, ring()]).toEqual([[], target]);
  wait(1);
  expect([chosen, ring()]).toEqual([[target], null]);
});

test("crossing controls chooses none, and time on one is lost on leaving", () => {
  const { look, chosen, ring } = screen();
  for (const x of [300, 500, 700, 500, 300, 0, 300, 0]) look(x, 999);
  expect([chosen, ring()]).toEqual([[], null]);
});

test("leaving the page ends the dwell", () => {
  const { dwell, look, chosen } = screen();
  look(300, 999);
  dwell.look(null);
  wait(5000);
  expect(chosen).toEqual([]);
});

test("a wavering stare chooses once, however many cards appear under it", () => {
  const { dwell, row, look, chosen } = screen();
  look(300, 1000);
  for (const next of ["card", null, "second card", "third card"]) {
    row[1] = next;
    dwell.refresh();
    for (const x of [320, 280, 300]) look(x, 2000);
  }
  expect(chosen).toEqual(["card"]);
});

test("a card that appeared under the gaze is chosen after a deliberate move, or a look away", () => {
  const { row, look, chosen } = screen();
  look(300, 999);
  row[1] = "second card";
  wait(5000);
  expect(chosen).toEqual([]);
  look(300 + DELIBERATE_MOVE_PX, 1000);
  look(0, 10);
  look(300 + DELIBERATE_MOVE_PX, 1000);
  expect(chosen).toEqual(["second card", "second card"]);
});

test("a pointer first seen on a control chooses nothing", () => {
  const { dwell, look, chosen } = screen();
  dwell.look(null);
  look(300, 5000);
  expect(chosen).toEqual([]);
});

test("cancelling clears the ring, and the next dwell starts from nothing", () => {
  const { dwell, look, chosen, ring } = screen();
  look(210, 999);
  dwell.cancel();
  expect(ring()).toBeNull();
  look(215, 5000);
  look(390, 999);
  expect(chosen).toEqual([]);
  wait(1);
  expect(chosen).toEqual(["card"]);
});
