import { describe, expect, test } from "vitest";
import { joinsIn, phasesOf, positionAt, ticksFor } from "./layout";

describe("phases", () => {
  const spans = (...changes) =>
    phasesOf(changes.map((one) => ({ changes: one }))).map(({ letter, from, to }) => [
      letter,
      from,
      to,
    ]);

  test("points under the same conditions form one phase", () => {
    expect(spans([], [], [])).toEqual([["A", 0, 2]]);
  });

  test("any change starts a new phase, even one of a single point", () => {
    expect(spans([], [], ["fieldSize"], ["inputMethod", "targets"], [])).toEqual([
      ["A", 0, 1],
      ["B", 2, 2],
      ["C", 3, 4],
    ]);
  });

  test("letters stay distinct beyond Z", () => {
    const letters = spans(...Array(28).fill(["task"])).map(([letter]) => letter);
    expect(letters.slice(-3)).toEqual(["Z", "AA", "AB"]);
  });

  test("no points make no phases", () => {
    expect(spans()).toEqual([]);
  });
});

test("a press picks the point in its column, and the nearest when it misses the plot", () => {
  const presses = [-0.1, 0.24, 0.26, 0.99, 1.02];
  expect(presses.map((across) => positionAt(across, 4))).toEqual([0, 0, 1, 3, 3]);
});

test("an axis runs from zero past the highest value, in round numbers", () => {
  expect(ticksFor("share", 0.3)).toEqual([0, 0.25, 0.5, 0.75, 1]);
  expect(ticksFor({ count: "steps" }, 90)).toEqual([0, 25, 50, 75, 100]);
  expect(ticksFor({ count: "steps" }, 5)).toEqual([0, 2, 4, 6, 8]);
  expect(ticksFor("rate", 5.6)).toEqual([0, 1.5, 3, 4.5, 6]);
  expect(ticksFor("rate", 0).at(-1)).toBe(1);
});

test("a line crosses no phase line, and no missing value unless it bridges them", () => {
  const phases = [
    { from: 0, to: 3 },
    { from: 4, to: 5 },
  ];
  const values = [1, 0, null, 4, 5, 6];
  const joined = (bridges) =>
    joinsIn(values, phases, bridges).map(([from, , to]) => `${from}${to}`);
  expect(joined(false)).toEqual(["01", "45"]);
  expect(joined(true)).toEqual(["01", "13", "45"]);
});
