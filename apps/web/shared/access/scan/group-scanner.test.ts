import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createGroupScanner } from "./group-scanner";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTime(ms);
const control = (id, rest = {}) => ({ target: { id }, choice: false, urgent: false, ...rest });
const FRAME = [control("pause"), control("stop", { urgent: true })];
const CARDS = ["a1", "a2", "b1", "b2"].map((id) =>
  control(id, { choice: true, group: { name: `row ${id[0]}`, exit: "back" } }),
);

function scan(intervalMs, cards = CARDS) {
  const chosen = [];
  let highlight = { lit: [], within: [] };
  const scanner = createGroupScanner({
    intervalMs,
    minimumCueMs: 0,
    onHighlight: (next) => {
      highlight = next;
    },
    activate: ({ id }) => chosen.push(id) > 0,
  });
  scanner.offer([...FRAME, ...cards]);
  const lit = () => highlight.name ?? highlight.lit[0]?.id ?? null;
  /** Lets the highlight move on so many times, and says where it went. */
  const pass = (turns) =>
    Array.from({ length: turns }, () => {
      wait(1000);
      if (intervalMs === null) scanner.step();
      return lit();
    });
  return { ...scanner, chosen, lit, pass, highlight: () => highlight };
}

describe.each([
  ["one switch", 1000],
  ["two switches", null],
])("%s", (_, intervalMs) => {
  /** Enters the second row, and stops on its first card. */
  function inRowB() {
    const scanning = scan(intervalMs);
    scanning.pass(2);
    scanning.choose();
    if (intervalMs !== null) scanning.pass(1);
    return scanning;
  }

  test("rows come first, each lit as a whole, then the other controls", () => {
    const { pass, highlight } = scan(intervalMs);
    expect(pass(5)).toEqual(["row a", "row b", "pause", "stop", "row a"]);
    expect(highlight().lit).toEqual([{ id: "a1" }, { id: "a2" }]);
  });

  test("a row offers its cards, a way out and Stop in each round", () => {
    const { lit, pass, chosen } = inRowB();
    expect([lit(), ...pass(4)]).toEqual(["b1", "b2", "back", "stop", "b1"]);
    expect(chosen).toEqual([]);
  });

  test.each([
    [1, ["b2"]],
    [2, []],
    [3, ["stop"]],
  ])("a press %i steps into a row chooses %j and returns to the rows", (turns, expected) => {
    const { pass, choose, chosen, lit, highlight } = inRowB();
    pass(turns);
    choose();
    expect(chosen).toEqual(expected);
    expect([lit(), highlight().within, ...pass(2)]).toEqual([null, [], "row a", "row b"]);
  });

  test("a bounce on entering a row chooses no card", () => {
    const { pass, choose, chosen } = scan(intervalMs);
    pass(1);
    choose();
    wait(100);
    choose();
    expect(chosen).toEqual([]);
  });

  test("a row whose cards go is left, and they return as rows", () => {
    const { offer, pass, highlight } = inRowB();
    offer(FRAME);
    expect(highlight()).toMatchObject({ lit: [], within: [] });
    offer([...FRAME, ...CARDS]);
    expect(pass(2)).toEqual(["row a", "row b"]);
  });

  test("a lit row takes in a card that joins it", () => {
    const { offer, pass, highlight } = scan(intervalMs);
    pass(1);
    offer([...FRAME, ...CARDS, control("a3", { choice: true, group: CARDS[0].group })]);
    expect(highlight().lit.map(({ id }) => id)).toEqual(["a1", "a2", "a3"]);
  });

  test("a row of one, or the only row, needs no press to enter", () => {
    expect(scan(intervalMs, CARDS.slice(0, 3)).pass(2)).toEqual(["row a", "b1"]);
    expect(scan(intervalMs, CARDS.slice(0, 2)).pass(3)).toEqual(["a1", "a2", "pause"]);
  });
});

test("one switch leaves a row by itself after two rounds", () => {
  const { pass, choose } = scan(1000);
  pass(1);
  choose();
  const round = ["a1", "a2", "back", "stop"];
  expect(pass(10)).toEqual([...round, ...round, "row a", "row b"]);
});
