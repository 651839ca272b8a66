import { concepts, defaultSettings } from "@playpath/game-core/concepts";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import {
  ABILITIES,
  conceptLearner,
  SET_ABILITIES,
  setLearner,
  simulatedWalker,
} from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../access/actor";
import { setSafeguards } from "../learners/needs";
import { readToday } from "../learners/today";
import { removeAssignment, reviseAssignment } from "../programs/assignments";
import { programForDevice } from "../programs/delivery";
import { excludePlaySession } from "../recording/play-sessions";
import { refreshSummaries } from "../recording/summaries";
import { recordUpload } from "../recording/uploads";
import { readReport } from "../reports/report";
import { exported, openTestWorld, planFor } from "../testing";
import { defaultCriterion } from "./definition";
import { choosePhase, closeGoal, confirmMastery, editGoal, setGoal } from "./goals";
import { readGoals } from "./read";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

const DAY_MS = 86_400_000;
const targets = ["milk", "dog"];
const targetDate = "2999-01-01";
const nextMorning = () => {
  world.clock.now = (Math.floor(world.clock.now / DAY_MS) + 1.4) * DAY_MS;
};

async function aim(learner, { assignmentId }, measure, settings, changes = {}) {
  const criterion = { ...defaultCriterion(measure, settings, null), ...changes };
  const seen = await setGoal(clinician, { assignmentId, measure, criterion, targetDate });
  const { learnerId, device } = learner;
  return {
    seen,
    criterion,
    goal: async () => (await readGoals(clinician, learnerId)).find(({ id }) => id === seen.goalId),
    sent: async () =>
      (await programForDevice(device)).assignments.find(({ id }) => id === assignmentId),
    today: async () =>
      (await readToday(clinician)).attention
        .filter((row) => row.learner.id === learnerId)
        .map((row) => row.goal?.flag ?? row.reason),
  };
}

async function withGoal() {
  const learner = await world.enrol(clinician, { targets });
  const goal = await aim(learner, learner, "word_comprehension", planFor({ targets }).settings);
  return { ...learner, ...goal };
}

async function daily(count, play) {
  const played = [];
  for (let day = 0; day < count; day += 1) {
    nextMorning();
    played.push(await play(day + 1));
  }
  return played;
}

const skipBaseline = ({ seen }) =>
  choosePhase(clinician, { ...seen, phase: "teaching", hold: false, reason: "Assessed on paper" });

const revise = ({ assignmentId }, changes) =>
  reviseAssignment(clinician, {
    assignmentId,
    revision: 1,
    plan: planFor(changes),
    acknowledgePilot: false,
  });

describe("a concept goal", () => {
  it("runs from baseline to maintenance, and changes what the device plays", async () => {
    const one = await withGoal();
    const [{ events }] = await daily(3, (seed) =>
      one.playAndUpload({ ability: "struggling", seed }),
    );
    const trials = events.filter(({ kind }) => kind === "trial").map(({ payload }) => payload);
    expect(
      trials.map(({ attempt, difficulty, prompt_level }) => [attempt, difficulty, prompt_level]),
    ).toEqual(Array(10).fill([1, 3, "independent"]));
    expect(await one.sent()).toMatchObject({
      settings: { goal: { level: 3, assessment: false } },
      progress: { level: null },
    });

    await daily(4, (seed) => one.playAndUpload({ seed, company: "supporter" }));
    expect((await one.sent()).progress.level).toBe(3);
    expect(await one.today()).toEqual(["awaits_confirmation"]);
    await confirmMastery(clinician, one.seen);
    expect(await one.today()).toEqual(["needs_probe"]);

    const settings = { ...defaultSettings("probe", targets), trials: 2 };
    const probe = await world.addActivity(clinician, one, concepts, settings);
    await probe.playAndUpload(conceptLearner(() => ABILITIES.mastered));
    expect((await one.sent()).settings.goal.assessment).toBe(true);
    await daily(2, (seed) => one.playAndUpload({ ability: "struggling", seed }));
    expect(await one.today()).toEqual(["regressing"]);

    const { changes, effect, revision } = await one.goal();
    expect(changes.map(({ to, reason }) => [to, reason.code])).toEqual([
      ["teaching", "baseline_complete"],
      ["generalisation", "confirmed"],
      ["maintenance", "probes_passed"],
    ]);
    expect(effect.sizes.nap).toBe(1);
    await closeGoal(clinician, { ...one.seen, revision }, true);
    expect((await one.sent()).settings).not.toHaveProperty("goal");
  });

  it("keeps its teaching when a baseline session is excluded", async () => {
    const one = await withGoal();
    const [{ playSession }] = await daily(4, (seed) => one.playAndUpload({ seed }));
    await excludePlaySession(clinician, { playSessionId: playSession.id, reason: "Unwell" });
    expect(await one.goal()).toMatchObject({
      points: [{ phase: "baseline" }, { phase: "baseline" }, { phase: "teaching" }],
      changes: [{ to: "teaching", reason: { code: "baseline_short", sessions: 2 } }],
    });
    expect((await one.sent()).settings.goal.assessment).toBe(false);
  });

  it("begins its teaching no higher than its baseline", async () => {
    const plan = { targets, fieldSize: 3 };
    const learner = await world.enrol(clinician, plan);
    const one = await aim(learner, learner, "word_comprehension", planFor(plan).settings);
    await daily(4, (seed) => learner.playAndUpload({ seed }));
    expect((await one.goal()).points.map(({ level }) => level)).toEqual([1, 1, 1, 1]);
  });

  it("is named by the targets that were mastered, after its game is edited", async () => {
    const one = await withGoal();
    await skipBaseline(one);
    await daily(4, (seed) => one.playAndUpload({ seed, company: "clinician" }));
    await revise(one, { targets: ["ball", "apple"] });
    expect((await one.goal()).settings.targets).toEqual(["dog", "milk"]);
    expect(await one.today()).toEqual(["retargeted"]);
  });

  it("ends when its game is removed", async () => {
    const { assignmentId, learnerId } = await withGoal();
    await removeAssignment(clinician, assignmentId, true);
    const { text } = await exported(clinician, { format: "fhir", learnerIds: [learnerId] });
    expect(text).toContain('"lifecycleStatus":"cancelled"');
    expect((await readReport(clinician, { learnerId, from: "2199-01-01" })).goals).toEqual([]);
  });

  it("is never met by prompted answers", async () => {
    const one = await withGoal();
    await skipBaseline(one);
    await daily(4, (seed) =>
      one.playAndUpload({ ability: "prompted", seed, company: "clinician" }),
    );
    const { phase, points } = await one.goal();
    expect([phase, points.map(({ value }) => value)]).toEqual(["teaching", [0, 0, 0, 0]]);
  });

  it("is worked out again after a late upload and after an exclusion", async () => {
    const one = await withGoal();
    await skipBaseline(one);
    await daily(2, (seed) => one.playAndUpload({ seed, company: "clinician" }));
    const [poor] = await daily(1, () => one.play({ ability: "struggling" }));
    await daily(2, (seed) => one.playAndUpload({ seed, company: "clinician" }));
    expect(await one.today()).toEqual(["needs_probe"]);

    await recordUpload(one.device, poor);
    expect(await one.goal()).toMatchObject({ phase: "teaching", run: 2 });
    expect(await one.today()).toEqual([]);
    await excludePlaySession(clinician, { playSessionId: poor.playSession.id, reason: "Unwell" });
    expect(await one.today()).toEqual(["needs_probe"]);
  });

  it("refuses a second goal, an unearned confirmation and an edit made unaware", async () => {
    const one = await withGoal();
    const { seen, criterion } = one;
    const again = { ...seen, measure: "word_comprehension", criterion, targetDate };
    await expect(setGoal(clinician, again)).rejects.toThrow("already has an open goal");
    await expect(setGoal(clinician, { ...again, measure: "set_accuracy" })).rejects.toThrow(
      "measure",
    );
    await expect(confirmMastery(clinician, seen)).rejects.toThrow("does not meet");
    await editGoal(clinician, again);
    await expect(editGoal(clinician, again)).rejects.toThrow("colleague");
  });

  it("says when its game cannot meet it", async () => {
    const learner = await world.enrol(clinician, { template: "single_choice", trials: 5 });
    const { settings } = planFor({ template: "single_choice" });
    const { goal } = await aim(learner, learner, "word_comprehension", settings);
    expect((await goal()).obstacles).toEqual(["one_target", "too_few_cards", "too_few_trials"]);
  });

  it("is on Today until its game, less any excluded target, can meet it", async () => {
    const plan = { template: "single_choice", targets };
    const learner = await world.enrol(clinician, plan);
    const one = await aim(learner, learner, "word_comprehension", planFor(plan).settings);
    expect(await one.today()).toEqual(["cannot_be_met"]);
    await revise(learner, { ...plan, fieldSize: 3 });
    expect(await one.today()).toEqual([]);
    await setSafeguards(clinician, { learnerId: learner.learnerId, excludedConcepts: ["dog"] });
    expect(await one.today()).toEqual(["cannot_be_met"]);
    expect((await one.goal()).obstacles).toEqual(["one_target"]);
  });
});

it.each([
  ["set_accuracy", setTherapy, DEFAULT_SET_SETTINGS, setLearner(() => SET_ABILITIES.fluent), 0.7],
  ["steps_per_round", spaceWalking, DEFAULT_WALK_SETTINGS, simulatedWalker({ stepMs: 1_100 }), 42],
])("a goal of %s holds its level, and is met", async (measure, rules, settings, player, target) => {
  const learner = await world.enrol(clinician);
  const game = await world.addActivity(clinician, learner, rules, settings);
  const one = await aim(learner, game, measure, settings, { target });
  await daily(6, (seed) => game.playAndUpload(player, { seed, company: "clinician" }));
  const { phase, points } = await one.goal();
  expect(points.map((point) => `${point.phase} ${point.level}`)).toEqual([
    ...Array(3).fill("baseline 1"),
    ...Array(3).fill("teaching 1"),
  ]);
  expect([phase, (await one.sent()).progress.level]).toEqual(["generalisation", 1]);
});

it("Today lists a week of missed practice, and a goal past its date", async () => {
  const one = await withGoal();
  const soon = new Date(world.clock.now + 2 * DAY_MS).toISOString().slice(0, 10);
  await editGoal(clinician, { ...one.seen, criterion: one.criterion, targetDate: soon });
  world.clock.now += 6 * DAY_MS;
  await daily(2, () => one.playAndUpload({ ability: "struggling" }));
  nextMorning();
  expect(await one.today()).toEqual(["overdue", "missed_practice"]);
  await one.playAndUpload({ ability: "struggling" });
  nextMorning();
  expect(await one.today()).toEqual(["overdue"]);
});

it("start-up summarises again what an earlier release summarised", async () => {
  const { playSession } = await (await world.enrol(clinician)).playAndUpload();
  const table = backendOf(clinician).db.playSession;
  const where = { id: playSession.id };
  const { summary } = await table.findUniqueOrThrow({ where });
  await table.update({ where, data: { summary: { trials: 10 }, summaryVersion: 1 } });
  await refreshSummaries(world.service.operator);
  expect((await table.findUniqueOrThrow({ where })).summary).toEqual(summary);
});
