import { describe, expect, it } from "vitest";
import { spaceWalkingContract } from "./contract";
import { advance, INITIAL_PROGRESS, reportOn, verdictOn } from "./progress";
import { spaceWalking } from "./rules";
import { levelAt, PROMOTION_PRESETS } from "./settings";
import { headerFor, openRound, walk } from "./testing/round";

/** A whole round in which exactly this many steps fit. */
function roundOf(steps, options = {}, gait = {}) {
  const { durationMs } = levelAt(options.progress?.level ?? options.startLevel ?? 1);
  const summary = spaceWalking.summarise(
    walk({ stepMs: durationMs / (steps + 0.5), ...gait }, options),
  );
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
    ["pad", 1],
    ["keys", 1],
  ])("by %s leads to level %i", (input, level) => {
    expect(levelAfter(roundOf(50, {}, { input }))).toBe(level);
  });

  it.each([
    ["at_ceiling", { ceiling: 1 }, {}],
    ["no_threshold", { form: "twenty_steps" }, {}],
    ["unconfirmed_pad", {}, { input: "pad" }],
    ["unrated", {}, { ratingAfter: null }],
    ["concern", {}, { ratingAfter: 3 }],
    ["concern", {}, { ratingAfter: null, adultRating: 3 }],
    ["concern", {}, { after: { steps: 45, comes: "near_fall" } }],
    ["unfinished", {}, { after: { steps: 45, comes: "stop" } }],
  ])("is withheld: %s", (verdict, options, gait) => {
    const summary = spaceWalking.summarise(walk({ stepMs: 1_000, ...gait }, options));
    expect(verdictOn(summary)).toBe(verdict);
    expect(levelAfter(summary)).toBe(1);
  });

  it("takes the adult's rating for a player who cannot say", () => {
    expect(levelAfter(roundOf(50, {}, { ratingAfter: null, adultRating: 0 }))).toBe(2);
  });

  it.each(["learner_stop", "interrupted"])("is withheld if %s skips the last rating", (reason) => {
    const round = openRound({ promotionSteps: [5, 10, 15] });
    for (let at = 5_000; at < 60_000; at += 5_000) round.move(at);
    round.send(60_000, { type: "tick" });
    round.send(62_000, { type: "stop", reason });
    expect(verdictOn(round.summary())).toBe("unrated");
  });

  it("stands for an unrated round that version 1 of the rules recorded", () => {
    const [plan, ...rest] = walk({ stepMs: 1_000, input: "mat", ratingAfter: null });
    const { needsRating: _, ...payload } = plan.payload;
    const released = spaceWalkingContract.event.parse({ ...plan, payload });
    expect(levelAfter(spaceWalking.summarise([released, ...rest]))).toBe(2);
  });

  it("takes a gamepad for a mat only in a round that the adult set up as one", () => {
    const round = openRound({}, "supporter");
    round.move(1_000, "mat");
    expect(round.summary().inputs).toEqual(["pad"]);
  });

  it("waits for the ending, which may report dizziness", () => {
    expect(levelAfter(spaceWalking.summarise(walk({ stepMs: 1_000 }).slice(0, -2)))).toBe(1);
  });

  it("is never undone by a poor round", () => {
    const progress = { ...INITIAL_PROGRESS, level: 3 };
    expect(advance(progress, roundOf(20, { progress })).level).toBe(3);
  });

  it("gives way to a lowered ceiling", () => {
    const progress = { ...INITIAL_PROGRESS, level: 4 };
    expect(
      spaceWalking.summarise(walk({ stepMs: 5_000 }, { progress, ceiling: 2 })).plan.level,
    ).toBe(2);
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
    expect(report(spaceWalking.summarise(events)).badges).toEqual(["first_step"]);
  });
});
