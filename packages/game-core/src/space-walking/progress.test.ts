import { describe, expect, it } from "vitest";
import { levelAt } from "./levels";
import { advance, INITIAL_PROGRESS, verdictOn } from "./progress";
import { reportOn } from "./report";
import { PROMOTION_PRESETS } from "./settings";
import { summarise } from "./summary";
import { headerFor, walk } from "./testing/round";

/** A whole round in which exactly this many steps fit. */
function roundOf(steps, options = {}, gait = {}) {
  const { durationMs } = levelAt(options.progress?.level ?? options.startLevel ?? 1);
  const summary = summarise(walk({ stepMs: durationMs / (steps + 0.5), ...gait }, options));
  expect(summary.trials).toBe(steps);
  return summary;
}

const levelAfter = (...summaries) => summaries.reduce(advance, INITIAL_PROGRESS).level;

describe("promotion", () => {
  it.each([
    [1, 41, 1],
    [1, 42, 2],
    [2, 83, 2],
    [2, 84, 3],
    [3, 125, 3],
    [3, 126, 4],
  ])("from level %i with %i steps leads to level %i", (startLevel, steps, level) => {
    expect(levelAfter(roundOf(steps, { startLevel }))).toBe(level);
  });

  it("follows the clinician's thresholds", () => {
    const promotionSteps = PROMOTION_PRESETS.third;
    expect(levelAfter(roundOf(13, { promotionSteps }))).toBe(1);
    expect(levelAfter(roundOf(14, { promotionSteps }))).toBe(2);
  });

  it("waits for the number of rounds that the clinician asks, counting each only once", () => {
    const [first, poor, second] = [50, 20, 50].map((steps, seed) =>
      roundOf(steps, { promotionRounds: 2, seed }),
    );
    expect(levelAfter(first, first, poor)).toBe(1);
    expect(levelAfter(first, poor, second)).toBe(2);
    expect(levelAfter(first, poor, second, first, second)).toBe(2);
  });

  it.each([
    ["supporter", 2],
    ["mat", 2],
    ["keys", 1],
  ])("by %s leads to level %i", (input, level) => {
    expect(levelAfter(roundOf(50, {}, { input }))).toBe(level);
  });

  it.each([
    ["at_ceiling", { ceiling: 1 }, {}],
    ["no_threshold", { form: "twenty_steps" }, {}],
    ["concern", {}, { ratingAfter: 3 }],
    ["concern", {}, { after: { steps: 45, comes: "near_fall" } }],
    ["unfinished", {}, { after: { steps: 45, comes: "stop" } }],
  ])("is withheld: %s", (verdict, options, gait) => {
    const summary = summarise(walk({ stepMs: 1_000, ...gait }, options));
    expect(verdictOn(summary)).toBe(verdict);
    expect(levelAfter(summary)).toBe(1);
  });

  it("waits for the ending, which may report dizziness", () => {
    expect(levelAfter(summarise(walk({ stepMs: 1_000 }).slice(0, -2)))).toBe(1);
  });

  it("is never undone by a poor round", () => {
    const progress = { ...INITIAL_PROGRESS, level: 3 };
    expect(advance(progress, roundOf(20, { progress })).level).toBe(3);
  });

  it("gives way to a lowered ceiling", () => {
    const progress = { ...INITIAL_PROGRESS, level: 4 };
    expect(summarise(walk({ stepMs: 5_000 }, { progress, ceiling: 2 })).plan.level).toBe(2);
  });
});

describe("the report", () => {
  const progress = { level: 1, met: null, best: { 1: 40 } };
  const report = (summary, justTrying = false) =>
    reportOn(summary, { settings: headerFor({}).settings, progress, justTrying });

  it("gives a point for each step, and the badges earned", () => {
    expect(report(roundOf(50))).toEqual({
      points: 50,
      verdict: "met",
      promotedTo: 2,
      badges: [
        "level_up",
        "target_met",
        "personal_best",
        "fifty_steps",
        "whole_round",
        "every_direction",
      ],
    });
  });

  it("promises no new level or best for arrow keys or for just trying it", () => {
    for (const one of [report(roundOf(50, {}, { input: "keys" })), report(roundOf(50), true)]) {
      expect(one.promotedTo).toBeNull();
      expect(one.badges).not.toContain("personal_best");
    }
  });

  it("has something for a single step", () => {
    const events = walk({ stepMs: 1_000, after: { steps: 1, comes: "stop" } });
    expect(report(summarise(events)).badges).toEqual(["first_step"]);
  });
});
