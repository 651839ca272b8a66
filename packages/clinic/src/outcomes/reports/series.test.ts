import { expect, it } from "vitest";
import { seriesIn } from "./report";

const condition = { task: "identifying", level: 1, fieldSize: 3 };

const played = (independent, assessment) => ({
  activity: "concepts",
  startedAt: new Date(0),
  settings: { targets: ["milk"] },
  summary: {
    assessment,
    teaching: [{ condition, lastTrial: 10, firstAttempts: 10, independent }],
    use: [],
    probes: [],
  },
});

it("keeps a baseline apart from maintenance, though both are played alike", () => {
  const play = [played(2, true), played(3, true), played(7), played(10, true), played(9)];
  const series = seriesIn(play, new Map());
  expect(series.map(({ score, trials }) => [score, trials])).toEqual([
    [5, 20],
    [16, 20],
    [10, 10],
  ]);
});

it("keeps Use's baseline, teaching and maintenance apart, with the unprompted acts of each", () => {
  const used = (promptLevel, assessment) => {
    const use = [{ act: "asked_for_target", mode: "touch", promptLevel, aids: {}, count: 5 }];
    return { ...played(0), summary: { assessment, teaching: [], probes: [], use } };
  };
  const play = [
    used("gesture", true),
    used("gesture"),
    used("independent"),
    used("independent", true),
  ];
  const series = seriesIn(play, new Map());
  expect(series.map(({ totals }) => [totals.acts, totals.unprompted])).toEqual([
    [5, 0],
    [10, 5],
    [5, 5],
  ]);
});
