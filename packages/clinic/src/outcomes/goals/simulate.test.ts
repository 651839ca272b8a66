import { concepts } from "@playpath/game-core/concepts";
import { defaultSettings } from "@playpath/game-core/language";
import { describe, expect, it } from "vitest";
import { GOAL_GAMES, gameWithGoal } from "../../testing/goal-games";
import { simulateGoal } from "./simulate";

const DAYS = 12;

const runsOf = (game, learnerIn, runs, firstSeed = 1) =>
  Array.from({ length: runs }, (_, run) => {
    const { mastered, flags, effect } = simulateGoal(
      { ...game, learnerIn, days: DAYS },
      firstSeed + run,
    );
    return { mastered, flags, verdict: effect.sizes.verdict };
  });

const shareOf = (runs, holds) => runs.filter(holds).length / runs.length;
const mastered = (run) => run.mastered;
const flagged = (flag) => (run) => run.flags.includes(flag);
const called = (verdict) => (run) => run.verdict === verdict;

describe.each(Object.entries(GOAL_GAMES))("by the twelfth day of %s", (_, game) => {
  const learner = (before, after, easier) => (phase) =>
    game.learnerOf((level) => {
      if (phase === "baseline") return before;
      return level < game.goal.criterion.level ? easier : after;
    });

  it("unchanged learners are flagged as stalled, and are not called improved or mastered", () => {
    const grid = [0.3, 0.4, 0.5, 0.6].flatMap((skill) =>
      [skill, 0.95].map((easier) => learner(skill, skill, easier)),
    );
    const runs = grid.flatMap((learnerIn, cell) => runsOf(game, learnerIn, 30, 1_000 * cell));
    expect(shareOf(runs, called("improved"))).toBeLessThanOrEqual(0.05);
    expect(shareOf(runs, called("declined"))).toBeLessThanOrEqual(0.05);
    expect(shareOf(runs, mastered)).toBeLessThan(0.02);
    expect(shareOf(runs, flagged("stalled"))).toBeGreaterThanOrEqual(0.9);
  });

  it("learners who go from 33% to 90% are called improved, and master it", () => {
    const runs = runsOf(game, learner(0.33, 0.9, 0.9), 40);
    expect(shareOf(runs, (run) => mastered(run) && called("improved")(run))).toBeGreaterThanOrEqual(
      0.9,
    );
  });
});

// Each is given the trial, with its answer, and the trial and choice before it.
const CHOOSERS = {
  guesses: ({ cards }, _before, random) => Math.floor(random.next() * cards.length),
  "keeps to one side": () => 0,
  "alternates sides": ({ cards }, before) => (before?.chosen === 0 ? cards.length - 1 : 0),
  "moves on from the last answer": ({ cards }, before) =>
    ((before?.target ?? 0) + 1) % cards.length,
  "is right 95% of the time": (trial, _before, random) =>
    (trial.targetIndex + Number(random.next() >= 0.95)) % trial.cards.length,
};

/** Follows any prompt, and chooses by habit without one. */
const whoChooses = (name) => () => {
  let before = null;
  return ({ phase, trial }, random) => {
    if (phase === "ready") return { afterMs: 0, input: { type: "begin", mode: "touch" } };
    if (phase !== "awaiting") return null;
    const index = trial.cue ? trial.targetIndex : CHOOSERS[name](trial, before, random);
    if (!trial.cue) before = { chosen: index, target: trial.targetIndex };
    const { presentation } = trial;
    return { afterMs: 1_000, input: { type: "select", index, mode: "touch", presentation } };
  };
};

it.each(Object.keys(CHOOSERS).slice(0, 3))(
  "with three cards, one who %s masters nothing",
  (name) => {
    expect(shareOf(runsOf(GOAL_GAMES.Discriminate, whoChooses(name), 60), mastered)).toBeLessThan(
      0.02,
    );
  },
);

describe("under Find's default goal, with two cards", () => {
  const find = gameWithGoal(
    concepts,
    defaultSettings("single_choice", ["milk", "dog"]),
    "word_comprehension",
  );

  it.each([
    ["keeps to one side", "one_side"],
    ["alternates sides", "alternating"],
    ["moves on from the last answer", "alternating"],
    ["guesses", "stalled"],
  ])("one who %s is flagged, and masters nothing", (name, flag) => {
    const runs = runsOf(find, whoChooses(name), 30);
    expect(shareOf(runs, mastered)).toBeLessThan(0.02);
    expect(shareOf(runs, flagged(flag))).toBeGreaterThan(0.8);
  });

  it("one who knows the words is not held back", () => {
    expect(
      shareOf(runsOf(find, whoChooses("is right 95% of the time"), 30), mastered),
    ).toBeGreaterThan(0.95);
  });
});
