import { describe, expect, test } from "vitest";
import { latestPoint, levelSteps, phasesOf, positionAt } from "./series";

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

describe("the latest point", () => {
  const point = (day, lastTrial, firstAttempts = 4) => ({
    startedAt: `2026-03-0${day}T10:00:00.000Z`,
    lastTrial,
    firstAttempts,
  });
  const latestOf = (...series) => latestPoint({ levels: series.map((points) => ({ points })) });

  test("is the most recent, not the highest", () => {
    expect(latestOf([point(1, 10), point(3, 4)], [point(2, 10)])).toEqual(point(3, 4));
  });

  test("of a play session that spanned levels is the one with most trials", () => {
    expect(latestOf([point(1, 8, 8)], [point(1, 10, 2)])).toEqual(point(1, 8, 8));
  });

  test("among equals holds the last trial", () => {
    expect(latestOf([point(1, 10)], [point(1, 6)])).toEqual(point(1, 10));
    expect(latestOf([point(1, 3)], [point(1, 10)])).toEqual(point(1, 10));
  });

  test("is absent before any play", () => {
    expect(latestOf()).toBeUndefined();
  });
});

test("a press picks the point in its column, and the nearest when it misses the plot", () => {
  const presses = [-0.1, 0.24, 0.26, 0.99, 1.02];
  expect(presses.map((across) => positionAt(across, 4))).toEqual([0, 0, 1, 3, 3]);
});

test("levels are drawn as equal treads, from the floor to the ceiling", () => {
  expect(levelSteps([1, 2, 5, 4], 5)).toBe("M0 100H25V75H50V0H75V25H100");
});
