import { describe, expect, test } from "vitest";
import { latestPoint, levelSteps } from "./series";

describe("the latest point", () => {
  // Points come in the order in which each one's last trial was played.
  const point = (day, level, trials = 4) => ({
    startedAt: `2026-03-0${day}T10:00:00.000Z`,
    level,
    trials,
  });
  const latestOf = (...points) => latestPoint(points);

  test("is the most recent, not the highest", () => {
    expect(latestOf(point(1, 1), point(2, 2, 10), point(3, 1))).toEqual(point(3, 1));
  });

  test("of a play session that spanned levels is the one with most trials", () => {
    expect(latestOf(point(1, 1, 8), point(1, 2, 2))).toEqual(point(1, 1, 8));
  });

  test("among equals holds the last trial", () => {
    expect(latestOf(point(1, 2), point(1, 1))).toEqual(point(1, 1));
    expect(latestOf(point(1, 1), point(1, 2))).toEqual(point(1, 2));
  });

  test("is absent before any play", () => {
    expect(latestOf()).toBeUndefined();
  });
});

test("levels are drawn as equal treads, from the floor to the ceiling", () => {
  expect(levelSteps([1, 2, 5, 4], 5)).toBe("M0 100H25V75H50V0H75V25H100");
});
