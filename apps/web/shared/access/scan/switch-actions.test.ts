import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createGroupScanner } from "./group-scanner";
import { switchActions } from "./switch-presses";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTime(ms);
const STOP = { target: { name: "stop" }, choice: false, urgent: true };
const card = (name, row) => ({
  target: { name },
  choice: true,
  urgent: false,
  group: row && { name: row, exit: "out" },
});

function scan({ whileHeld = false, holdMs = 0, cards = [card("a"), card("b")] }) {
  const seen = { lit: "", chosen: [] };
  const scanner = createGroupScanner({
    intervalMs: 1000,
    minimumCueMs: 0,
    onHighlight: ({ lit }) => Object.assign(seen, { lit: lit.map(({ name }) => name).join() }),
    activate: ({ name }) => seen.chosen.push(name) > 0,
  });
  const actions = switchActions(scanner, { choose: [], whileHeld }, holdMs);
  scanner.offer([...cards, STOP]);
  function hold(ms) {
    actions.down("screen");
    wait(ms);
    actions.up("screen");
  }
  return { seen, scanner, actions, hold };
}

describe("with a minimum hold", () => {
  test("a press chooses what was lit as it began, once, however long it lasts", () => {
    const { seen, hold } = scan({ holdMs: 800 });
    wait(1900);
    hold(5000);
    expect(seen.chosen).toEqual(["a"]);
  });

  test("a tremor chooses nothing, and the scan still reaches Stop", () => {
    const { seen, hold } = scan({ holdMs: 800 });
    for (let tremors = 0; tremors < 30; tremors++) {
      hold(100);
      wait(100);
    }
    hold(800);
    expect(seen.chosen).toEqual(["stop"]);
  });

  test("a press for a trial that ends under it answers nothing in the next", () => {
    const { seen, scanner, actions } = scan({ holdMs: 2000 });
    wait(1000);
    actions.down("screen");
    scanner.offer([card("c"), card("d"), STOP]);
    wait(2000);
    expect(seen.chosen).toEqual([]);
  });
});

describe("holding to scan", () => {
  test("nothing moves until the switch is held, and letting go chooses", () => {
    const { seen, hold } = scan({ whileHeld: true });
    wait(10_500);
    expect(seen.lit).toBe("");
    for (const ms of [200, 2500, 1500, 3500]) hold(ms);
    wait(10_500);
    expect(seen).toEqual({ lit: "", chosen: ["b", "a", "stop"] });
  });

  test("a hold that is lost chooses nothing", () => {
    const { seen, actions } = scan({ whileHeld: true });
    actions.down("screen");
    wait(1500);
    actions.cancel();
    actions.up("screen");
    expect(seen).toEqual({ lit: "", chosen: [] });
  });

  test("one hold chooses a row, and the next a card in it, each after the minimum hold", () => {
    const cards = [card("a", "1"), card("b", "1"), card("c", "2"), card("d", "2")];
    const { seen, hold } = scan({ whileHeld: true, holdMs: 600, cards });
    hold(600 + 2200);
    wait(20_000);
    hold(600 + 1200);
    expect(seen.chosen).toEqual(["c"]);
  });
});
