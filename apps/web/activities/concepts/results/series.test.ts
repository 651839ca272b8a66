import { describe, expect, test } from "vitest";
import { latestPoint, levelSteps } from "./series";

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

test("levels are drawn as equal treads, from the floor to the ceiling", () => {
  expect(levelSteps([1, 2, 5, 4], 5)).toBe("M0 100H25V75H50V0H75V25H100");
});
