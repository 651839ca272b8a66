import { calendarDay } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { defaultSettings, TEMPLATE_NAMES } from "@playpath/game-core/language";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { ABILITIES, conceptLearner } from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import { archiveLearners, editLearner } from "../../caseload/learners";
import { readToday } from "../../caseload/today/today";
import { replaceLink, revokeLink } from "../../learners/links";
import { setSafeguards } from "../../learners/needs";
import { pauseAssignment, removeAssignment, reviseAssignment } from "../../programs/assignments";
import { programForDevice } from "../../programs/delivery";
import { readProgram } from "../../programs/program";
import { sendProbeEarly } from "../../programs/waiting-probes";
import { refreshSummaries } from "../../recording/events";
import { excludePlaySession } from "../../recording/play-sessions";
import { recordUpload } from "../../recording/uploads";
import { exported, LEARNER, openTestWorld, planFor, UNFOLDED } from "../../testing";
import { readEvidence } from "../evidence/evidence";
import { readReport } from "../reports/report";
import { defaultCriterion, measuresFor, obstaclesTo } from "./definition";
import { acknowledgeRework, refreshGoals } from "./derive";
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
      (await readToday(clinician, UNFOLDED)).attention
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
    // The two days on which it lapsed are in it too.
    expect(effect).toMatchObject({ days: 6, sizes: { nap: 15.5 / 18 } });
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
    const { goal } = await aim(learner, learner, "word_comprehension", settings, { fieldSize: 3 });
    expect((await goal()).obstacles).toEqual(["one_target", "too_few_cards", "too_few_trials"]);
  });

  it("is on Today until its game, less any excluded target, can meet it", async () => {
    const plan = { template: "single_choice", targets };
    const learner = await world.enrol(clinician, plan);
    const one = await aim(learner, learner, "word_comprehension", planFor(plan).settings, {
      fieldSize: 3,
    });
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

it("a goal of steps is not met on a pad that nobody confirmed as a floor mat", async () => {
  const learner = await world.enrol(clinician);
  const game = await world.addActivity(clinician, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
  const one = await aim(learner, game, "steps_per_round", DEFAULT_WALK_SETTINGS, { target: 42 });
  const player = simulatedWalker({ stepMs: 1_100, input: "pad" });
  await daily(6, (seed) => game.playAndUpload(player, { seed, company: "clinician" }));
  const { phase, points } = await one.goal();
  expect([phase, points.at(-1).shortfall]).toEqual(["teaching", "arrow_keys"]);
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

/** Answers each first attempt as the next letter says: r for right, w for wrong. */
function answering(script) {
  const letters = [...script];
  const alone = (rightAlone) => ({ ...ABILITIES.mastered, rightAlone });
  return conceptLearner(({ trial }) =>
    alone(trial.promptLevel === "independent" ? Number(letters.shift() === "r") : 1),
  );
}
const scoring = (right) => "r".repeat(right).padEnd(10, "w");
const sit = (one, script) =>
  one.playAndUpload({ learner: answering(script), company: "clinician" });

/** With a baseline of 3, 2 and 4 of 10, and then a play session a day. */
async function taught(...scripts) {
  const one = await withGoal();
  const all = [...[3, 2, 4].map(scoring), ...scripts];
  return { ...one, played: await daily(all.length, (day) => sit(one, all[day - 1])) };
}
/** The first climbs to the goal's level. */
const MASTERING = Array(4).fill(scoring(10));

describe("where misses lower the level", () => {
  it("one who is never right on the goal's level is stalled, and has not improved", async () => {
    const one = await taught(...Array(12).fill("rrrwwrrrww"));
    const { points, effect } = await one.goal();
    expect(points.at(-1)).toMatchObject({
      value: 0,
      own: { score: 0, trials: 4 },
      whole: { score: 6 },
    });
    expect(effect).toMatchObject({ days: 12, sizes: { nap: 0, verdict: "unclear" } });
    expect(await one.today()).toEqual(["stalled"]);
  });

  it.each(["wwwwwwwwww", "rwrwrwrwrw"])(
    "an afternoon of %s undoes the third morning",
    async (script) => {
      const one = await taught(...MASTERING);
      expect(await one.today()).toEqual(["needs_probe"]);
      await sit(one, script);
      expect(await one.goal()).toMatchObject({ phase: "teaching", run: 0 });
    },
  );

  it("an afternoon of misses counts against the mastery grid too", async () => {
    const one = await taught(...MASTERING);
    const standings = async () =>
      (
        await readEvidence(clinician, { learnerId: one.learnerId })
      ).panels.concepts.mastery.rows.map(
        ({ cells }) => cells.find(({ template }) => template === "discrimination").of.standing,
      );
    expect(await standings()).toEqual(["mastered", "mastered"]);
    await sit(one, "wwwwrrrrww");
    expect(await standings()).toEqual(["learning", "learning"]);
  });
});

it("an edit applies from its date, in the goal and in a report on an earlier period", async () => {
  const settings = { ...defaultSettings("natural_routine", targets), trials: 5 };
  const learner = await world.enrol(clinician, settings);
  const one = await aim(learner, learner, "communicative_acts", settings, { target: 1 });
  const promptedOnce = () => {
    let prompts = 1;
    return conceptLearner(() => (prompts-- > 0 ? ABILITIES.prompted : ABILITIES.mastered));
  };
  await daily(10, () => learner.playAndUpload({ learner: promptedOnce() }));
  const to = calendarDay(world.clock.now, "Europe/London");
  nextMorning();
  await editGoal(clinician, {
    ...one.seen,
    criterion: { ...one.criterion, target: 0.8 },
    targetDate: "2998-01-01",
  });
  const plan = { ...planFor(settings), daysPerWeek: 2 };
  await reviseAssignment(clinician, { assignmentId: learner.assignmentId, revision: 1, plan });

  const { phase, points, criterion } = await one.goal();
  expect([phase, criterion.target]).toEqual(["teaching", 0.8]);
  expect(points.slice(3)).toMatchObject(
    Array(7).fill({ phase: "teaching", value: 0.8, target: 1, shortfall: "below_target" }),
  );
  const { learnerId } = learner;
  expect(await readReport(clinician, { learnerId, to })).toMatchObject({
    goals: [{ criterion: { target: 1 }, targetDate, earlier: [] }],
    activities: [{ doses: [{ daysPerWeek: 5 }] }],
  });
  expect(await readReport(clinician, { learnerId })).toMatchObject({
    goals: [{ earlier: [{ criterion: { target: 1 } }] }],
    activities: [{ doses: [{ daysPerWeek: 5 }, { daysPerWeek: 2 }] }],
  });
});

it("maintenance stays maintenance when a day of the mastery is excluded", async () => {
  const one = await taught(...MASTERING);
  const probe = await world.addActivity(
    clinician,
    one,
    concepts,
    defaultSettings("probe", targets),
  );
  await probe.playAndUpload(conceptLearner(() => ABILITIES.mastered));
  await daily(1, () => sit(one, scoring(5)));
  const playSessionId = one.played.at(-1).playSession.id;
  await excludePlaySession(clinician, { playSessionId, reason: "A sibling" });
  const { phase, points, reworked } = await one.goal();
  expect([phase, points.at(-1).phase]).toEqual(["teaching", "maintenance"]);
  expect(reworked).toMatchObject({ cause: "exclusion", was: { phase: "maintenance" }, seen: true });
});

describe("a verdict that changes without new play is on Today until it has been seen", () => {
  const reworkOf = async ({ learnerId }) =>
    (await readToday(clinician, UNFOLDED)).attention.find(
      (row) => row.learner.id === learnerId && row.rework,
    )?.rework;

  it("after a change of time zone joins two days", async () => {
    const one = await taught(...MASTERING.slice(1));
    world.clock.now += 16 * 3_600_000;
    await sit(one, scoring(10));
    expect(await one.today()).toEqual(["needs_probe"]);
    await editLearner(clinician, one.learnerId, { ...LEARNER, timeZone: "America/Los_Angeles" });
    expect(await one.today()).toEqual(["goal_reworked"]);
    expect(await reworkOf(one)).toMatchObject({
      cause: "time_zone",
      was: { phase: "generalisation" },
      became: { phase: "teaching" },
    });
    await acknowledgeRework(clinician, one.assignmentId, one.seen.goalId);
    expect(await one.today()).toEqual([]);
  });

  it("after an upgrade, for a closed goal too", async () => {
    const [open, closed, same] = [await taught(), await taught(), await taught()];
    await closeGoal(clinician, closed.seen, true);
    const store = ({ seen }, phase) =>
      backendOf(clinician).db.goal.update({
        where: { id: seen.goalId },
        data: { phase, rulesVersion: 1 },
      });
    await Promise.all([
      store(open, "generalisation"),
      store(closed, "maintenance"),
      store(same, "teaching"),
    ]);
    await refreshGoals(world.service.operator);
    await refreshGoals(world.service.operator);
    expect(await Promise.all([open, closed, same].map(reworkOf))).toMatchObject([
      { cause: "upgrade", was: { phase: "generalisation" }, became: { phase: "teaching" } },
      { cause: "upgrade", was: { phase: "maintenance" } },
      undefined,
    ]);
    expect((await open.sent()).settings.goal.phase).toBe("teaching");
  });
});

it.each(TEMPLATE_NAMES.filter((template) => template !== "probe"))(
  "the default goal of %s can be met",
  (template) => {
    const game = { activity: "concepts", settings: defaultSettings(template, targets) };
    const [measure] = measuresFor(game);
    const criterion = defaultCriterion(measure, game.settings, null);
    const topLevel = concepts.topLevel(game.settings);
    expect(obstaclesTo({ measure, criterion }, { ...game, timesPerDay: 1, topLevel })).toEqual([]);
  },
);

describe("a probe waits", () => {
  async function probeFor(learner, of = targets) {
    const { assignmentId } = await world.addActivity(
      clinician,
      learner,
      concepts,
      defaultSettings("probe", of),
    );
    const isSent = async () =>
      (await programForDevice(learner.device)).assignments.some(({ id }) => id === assignmentId);
    return { assignmentId, isSent };
  }

  it("until its concepts' goal is mastered", async () => {
    const one = await taught(...MASTERING.slice(1));
    const probe = await probeFor(one);
    expect(await probe.isSent()).toBe(false);
    expect((await readProgram(clinician, one.learnerId))[1].waitsForTeaching).toBe(true);
    await daily(1, () => sit(one, scoring(10)));
    expect(await probe.isSent()).toBe(true);
  });

  it("without a goal, until three days were on target", async () => {
    const learner = await world.enrol(clinician, { targets });
    const probe = await probeFor(learner);
    await daily(2, () => learner.playAndUpload());
    expect(await probe.isSent()).toBe(false);
    await daily(2, () => learner.playAndUpload());
    expect(await probe.isSent()).toBe(true);
  });

  it("only for what is being taught, and not against the clinician's word", async () => {
    const learner = await world.enrol(clinician, { targets });
    expect(await (await probeFor(learner, ["ball", "apple"])).isSent()).toBe(true);
    const probe = await probeFor(learner);
    await sendProbeEarly(clinician, probe.assignmentId);
    expect(await probe.isSent()).toBe(true);
  });
});

it.each([
  ["paused", ({ assignmentId }, off) => pauseAssignment(clinician, assignmentId, off)],
  ["removed", ({ assignmentId }, off) => removeAssignment(clinician, assignmentId, off)],
  ["archived", ({ learnerId }, off) => archiveLearners(clinician, [learnerId], off)],
  ["unlinked", ({ learnerId }, off) => (off ? revokeLink : replaceLink)(clinician, learnerId)],
])("no practice is missed in nine days spent %s", async (_, setOff) => {
  const one = await withGoal();
  await setOff(one, true);
  world.clock.now += 9 * DAY_MS;
  await setOff(one, false);
  expect(await one.today()).toEqual([]);
  world.clock.now += 8 * DAY_MS;
  expect(await one.today()).toEqual(["missed_practice"]);
});

it("no practice is missed in a week that brought play of uncertain date", async () => {
  const one = await withGoal();
  world.clock.now += 9 * DAY_MS;
  const { playSession } = await one.playAndUpload();
  expect(await one.today()).toEqual(["missed_practice"]);
  await backendOf(clinician).db.playSession.update({
    where: { id: playSession.id },
    data: { dateUncertain: true },
  });
  expect(await one.today()).toEqual([]);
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

it.each([
  ["improved", 1_100],
  ["unclear", 2_000],
])(
  "a walker whose baseline was below the goal's level is compared by pace: %s",
  async (verdict, stepMs) => {
    const learner = await world.enrol(clinician);
    const game = await world.addActivity(clinician, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
    const one = await aim(learner, game, "steps_per_round", DEFAULT_WALK_SETTINGS, {
      level: 3,
      target: 126,
    });
    await daily(7, (day) =>
      game.playAndUpload(simulatedWalker({ stepMs: day > 3 ? stepMs : 2_000 })),
    );
    expect(await one.goal()).toMatchObject({
      effect: { days: 4, sizes: { verdict, byPace: true, nap: verdict === "improved" ? 1 : 0.5 } },
      sinceBaseline: verdict === "improved" ? "other_rounds" : null,
    });
  },
);
