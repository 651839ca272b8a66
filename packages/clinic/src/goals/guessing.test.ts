import { guaranteed, openRandom } from "@playpath/game-core";
import { concepts, defaultSettings } from "@playpath/game-core/concepts";
import { describe, expect, it } from "vitest";
import { readContentFolder } from "../content/folder/content-folder";
import { SHIPPED_CONTENT } from "../testing";
import { defaultCriterion, isAssessed, isMastered } from "./definition";
import { flagsOf } from "./flags";
import { foldGoal } from "./fold";
import { sittingFor } from "./record";

const SESSIONS = 20;
const RUNS = 100;
const DAY_MS = 86_400_000;

const { releases } = await readContentFolder(SHIPPED_CONTENT);
const find = (kind, key) => releases.find((one) => one.kind === kind && one.key === key);

// Each is given the trial, with its answer, and the trial and choice before it.
const CHOOSERS = {
  guesses: ({ cards }, _before, random) => Math.floor(random.next() * cards.length),
  "keeps to one side": () => 0,
  "alternates sides": ({ cards }, before) => (before?.chosen === 0 ? cards.length - 1 : 0),
  "moves on from the last answer": ({ cards }, before) =>
    ((before?.target ?? 0) + 1) % cards.length,
};
const isRight = (share) => (trial, _before, random) =>
  (trial.targetIndex + Number(random.next() >= share)) % trial.cards.length;

/** Plays by the real rules. The learner follows any prompt, and chooses by `choose` without one. */
function sit(opening, choose, random) {
  let state = concepts.start(opening);
  const events = [];
  let [at, before] = [0, null];
  function send(input) {
    const next = concepts.step(state, { ...input, at, wall: at });
    state = next.state;
    events.push(...next.events);
  }
  send({ type: "begin", mode: "touch" });
  while (state.phase.name !== "ended") {
    at += 5_000;
    if (state.phase.name !== "awaiting") {
      send({ type: "tick" });
      continue;
    }
    const { trial } = concepts.view(state, "supervisor");
    const index = trial.cue ? trial.targetIndex : choose(trial, before, random);
    if (!trial.cue) before = { chosen: index, target: trial.targetIndex };
    send({ type: "select", index, mode: "touch", presentation: trial.presentation });
  }
  return concepts.summarise(events);
}

/** A play session a day, all with the clinician, so that nothing but the figures decides. */
function runsOf(template, changes, choose, runs = RUNS) {
  const assigned = defaultSettings(template, ["milk", "dog"]);
  const { content } = guaranteed(
    concepts.loadContent({ settings: assigned, language: "en", find }).value,
  );
  const measure = "word_comprehension";
  const goal = { measure, criterion: { ...defaultCriterion(measure, assigned, null), ...changes } };

  return Array.from({ length: runs }, (_, run) => {
    const random = openRandom(run + 1);
    const record = { sittings: [], probes: [], decisions: [], targets: assigned.targets };
    let [progress, course] = [concepts.initialProgress, foldGoal(goal, record)];
    for (let day = 0; day < SESSIONS && !isMastered(course.phase); day += 1) {
      const steering = { level: goal.criterion.level, assessment: isAssessed(course.phase) };
      const settings = { ...assigned, goal: steering };
      const seed = Math.floor(random.next() * 2 ** 31);
      const summary = sit({ playSessionId: "", seed, settings, content, progress }, choose, random);
      progress = concepts.advance(progress, summary);
      const play = { startedAt: new Date(day * DAY_MS), company: "clinician", settings, summary };
      record.sittings.push(...sittingFor(goal, play, "UTC"));
      course = foldGoal(goal, record);
    }
    return { met: isMastered(course.phase), flags: flagsOf(goal, course) };
  });
}

const shareOf = (runs, holds) => runs.filter(holds).length / runs.length;
const met = (run) => run.met;

describe("over twenty play sessions, the default goal", () => {
  it.each(Object.keys(CHOOSERS).slice(0, 3))(
    "is met in fewer than 1 in 50 runs by one who %s",
    (name) => {
      expect(shareOf(runsOf("discrimination", {}, CHOOSERS[name]), met)).toBeLessThan(0.02);
    },
  );

  it("is met in over 95% of runs by one who is right 95% of the time", () => {
    expect(shareOf(runsOf("discrimination", {}, isRight(0.95)), met)).toBeGreaterThan(0.95);
  });
});

describe("with two cards", () => {
  const twoCards = (choose) => runsOf("single_choice", { fieldSize: 2 }, choose, 30);

  it.each([
    ["keeps to one side", "one_side"],
    ["alternates sides", "alternating"],
    ["moves on from the last answer", "alternating"],
  ])("one who %s is flagged, and masters nothing", (name, habit) => {
    const runs = twoCards(CHOOSERS[name]);
    expect(shareOf(runs, met)).toBeLessThan(0.02);
    expect(shareOf(runs, ({ flags }) => flags.includes(habit))).toBeGreaterThan(0.8);
  });

  it("one who knows the words is not held back", () => {
    expect(shareOf(twoCards(isRight(0.95)), met)).toBeGreaterThan(0.95);
  });
});
