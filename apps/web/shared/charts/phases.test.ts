import { describe, expect, test } from "vitest";
import { phasesOf, positionAt } from "./phases";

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
