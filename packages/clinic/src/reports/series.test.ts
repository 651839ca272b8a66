import { expect, it } from "vitest";
import { placed, teachingSeries } from "./series";

const condition = { task: "identifying", level: 1, fieldSize: 3 };

const played = (independent, assessment) => ({
  activity: "concepts",
  startedAt: new Date(0),
  settings: { targets: ["milk"] },
  summary: {
    assessment,
    teaching: [{ condition, lastTrial: 10, firstAttempts: 10, independent }],
    use: [],
  },
});

it("keeps a baseline apart from maintenance, though both are played alike", () => {
  const play = [played(2, true), played(3, true), played(7), played(10, true), played(9)];
  const series = teachingSeries(placed(play, new Map()));
  expect(series.map(({ total }) => [total.independent, total.firstAttempts])).toEqual([
    [5, 20],
    [16, 20],
    [10, 10],
  ]);
});
