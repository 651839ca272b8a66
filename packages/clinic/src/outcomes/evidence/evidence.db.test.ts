import { randomUUID } from "node:crypto";
import { withChanges } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { conceptLearner } from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import { sendProbeEarly } from "../../programs/waiting-probes";
import { excludePlaySession } from "../../recording/play-sessions";
import { firstResults, openTestWorld, planFor } from "../../testing";
import { defaultCriterion } from "../goals/definition";
import { setGoal } from "../goals/goals";
import { evidenceInput } from "../inputs";
import { readEvidence } from "./evidence";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();
const { db } = backendOf(world.service.operator);

const DAY_MS = 24 * 60 * 60 * 1000;
const targets = ["milk", "ball"];
const evidenceOf = ({ learnerId }, scope) => readEvidence(clinician, { learnerId, ...scope });
const panelsOf = async (learner) => (await evidenceOf(learner)).panels.concepts;
/** The first concept's cells, by game. */
const masteryIn = ({ mastery }) =>
  Object.fromEntries(mastery.rows[0].cells.map(({ template, of }) => [template, of]));
const alter = ({ learnerId: id }, data) => db.learner.update({ where: { id }, data });
const addGame = (learner, settings) =>
  world.addActivity(clinician, learner, concepts, planFor({ targets, ...settings }).settings);
const able = (rightAlone, mode) =>
  conceptLearner(() => ({ silent: 0, waitsForPrompt: 0, rightAlone, rightWithPrompt: 1 }), mode);
const uneven = conceptLearner(() => ({
  silent: 0.1,
  waitsForPrompt: 0.15,
  rightAlone: 0.6,
  rightWithPrompt: 0.5,
}));

/** Chooses by place alone at a first attempt. */
const byPlace = (placeAt) => (view, random) => {
  const move = able(1)(view, random);
  const free = view.trial?.attempt === 1 && move;
  return free ? { ...move, input: { ...move.input, index: placeAt(view.trialsDone) } } : move;
};
const trialsIn = (plays) =>
  plays.flatMap(({ events }) => events.filter(({ kind }) => kind === "trial"));
const countOf = (items, test) => items.filter(test).length;
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (
    (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.ceil((sorted.length - 1) / 2)]) / 2
  );
}

it("agrees with a count of the raw events, leaving out play that does not count", async () => {
  const learner = await world.enrol(clinician, {
    targets,
    trials: 30,
    fieldSize: 3,
    responseWindowMs: 10_000,
  });
  const plays = [];
  for (const seed of [1, 2]) plays.push(await learner.playAndUpload({ learner: uneven, seed }));
  await learner.playAndUpload({ justTrying: true });
  const playSessionId = (await learner.playAndUpload()).playSession.id;
  await excludePlaySession(clinician, { playSessionId, reason: "A sibling played" });
  const evidence = await evidenceOf(learner);
  expect(evidence.playSessions).toMatchObject({ counted: 2, notCounted: 2, pilot: 2 });

  const trials = trialsIn(plays).map(({ payload, detail }) => ({ ...payload, ...detail }));
  const firsts = trials.filter(({ attempt }) => attempt === 1);
  const points = evidence.series.flatMap((series) => series.points);
  expect(points.reduce((sum, point) => sum + point.trials, 0)).toBe(60);
  for (const { playSessionId, level, support, latency, score, chance, base } of points) {
    const own = trials.filter(
      (one) => one.session_id === playSessionId && one.difficulty === level,
    );
    const right = own.filter(({ correct }) => correct);
    const alone = right.filter(({ prompt_level }) => prompt_level === "independent");
    const levels = [...new Set(right.map(({ prompt_level }) => prompt_level))];
    expect(support).toEqual(
      Object.fromEntries(
        levels.map((name) => [name, countOf(right, (one) => one.prompt_level === name)]),
      ),
    );
    expect(latency.medianMs).toBe(
      alone.length < 3 ? null : median(alone.map((one) => one.latency_ms)),
    );
    expect({ score, base, chance }).toEqual({
      score: alone.length,
      base: countOf(own, ({ attempt }) => attempt === 1),
      chance: 1 / 3,
    });
  }

  const answered = firsts
    .map((one) => ({ ...one, place: one.choice_asset_keys.indexOf(one.raw_response) }))
    .filter(({ place }) => place >= 0);
  const free = answered.filter(({ prompt_level }) => prompt_level === "independent");
  expect(evidence.panels.concepts.sides.layouts[0].positions).toEqual(
    [0, 1, 2].map((fromLeft) => ({
      fromLeft,
      target: countOf(free, ({ target_index }) => target_index === fromLeft),
      chosen: countOf(free, ({ place }) => place === fromLeft),
    })),
  );

  const { distractors } = evidence.panels.concepts.distractors.find(
    ({ conceptKey }) => conceptKey === "milk",
  );
  const forMilk = answered.filter(({ concept_key }) => concept_key === "milk");
  expect(distractors[0].chosen).toBeGreaterThan(0);
  for (const { conceptKey, offered, chosen } of distractors) {
    expect(offered).toBe(countOf(forMilk, (one) => one.choiceConcepts.includes(conceptKey)));
    expect(chosen).toBe(countOf(forMilk, (one) => one.choiceConcepts[one.place] === conceptKey));
  }
});

it("never pools the latencies of two ways of responding", async () => {
  const learner = await world.enrol(clinician, { fieldSize: 1 });
  for (const mode of ["touch", "switch"]) await learner.playAndUpload({ learner: able(1, mode) });
  const evidence = await evidenceOf(learner);
  expect(evidence.series[0].points).toMatchObject([
    { latency: { timed: 10 }, changes: [], condition: { inputMethod: "direct" } },
    { latency: { timed: 10 }, changes: ["inputMethod"], condition: { inputMethod: "switch" } },
  ]);
  expect(evidence.panels.concepts.sides.layouts).toEqual([]);
  expect(masteryIn(evidence.panels.concepts).discrimination.standing).toBe("errorless");
});

describe("side bias", () => {
  async function sidesOf(player, language = "en") {
    const learner = await world.enrol(clinician, { targets, trials: 30, fieldSize: 2 });
    await alter(learner, { language });
    await learner.playAndUpload({ learner: player });
    return (await panelsOf(learner)).sides;
  }

  it.each([
    ["en", 0],
    ["ar", 1],
  ])("names the side on which a learner in %s saw the first card", async (language, fromLeft) => {
    const { layouts } = await sidesOf(
      byPlace(() => 0),
      language,
    );
    expect(layouts).toMatchObject([{ favoured: { fromLeft, chosen: 30 } }]);
  });

  it("tells alternating from guessing", async () => {
    expect((await sidesOf(byPlace((done) => done % 2))).alternation.alternates).toBe(true);
    expect(await sidesOf(able(0.5))).toMatchObject({
      layouts: [{ favoured: null }],
      alternation: { alternates: false },
    });
  });
});

describe("the mastery grid", () => {
  async function afterDays(settings, days) {
    const learner = await world.enrol(clinician, { targets, trials: 20, ...settings });
    // The first day climbs to the top level, where the rest are played.
    for (const [seed, sitting] of [{}, ...days].entries()) {
      await learner.playAndUpload({ seed, ...sitting });
      world.clock.now += DAY_MS;
    }
    return masteryIn(await panelsOf(learner));
  }
  const seen = { company: "clinician" };

  it.each([
    ["mastered", {}, [{}, seen, {}]],
    ["unconfirmed", {}, [{}, {}, {}]],
    ["tooEarly", {}, [seen]],
    ["learning", {}, [seen, seen, { ability: "prompted" }]],
    ["twoCards", { fieldSize: 2 }, [seen, seen, seen]],
    ["practice", { targets: ["milk"] }, [seen, seen, seen]],
  ])("says %s", async (standing, settings, days) => {
    expect(await afterDays(settings, days)).toMatchObject({
      discrimination: { standing },
      ...{ single_choice: null, image_match: null, natural_routine: null, probe: [] },
    });
  });

  it("has no cell where scanning named the cards", async () => {
    const learner = await world.enrol(clinician, { targets, trials: 20 });
    const heard = new Set();
    const listening = (view, random) => {
      const presentation = view.trial?.presentation;
      if (!presentation || heard.has(presentation)) return able(1, "switch")(view, random);
      heard.add(presentation);
      return { afterMs: 0, input: { type: "aid", aid: "namedAloud", presentation } };
    };
    await learner.playAndUpload({ learner: listening, ...seen });
    expect(masteryIn(await panelsOf(learner))).toMatchObject({
      discrimination: null,
      image_match: null,
    });

    await learner.playAndUpload({ learner: able(1, "switch"), seed: 2 });
    const { points } = await firstResults(clinician, learner.learnerId, "concepts");
    const highest = Math.max(...points.map(({ level }) => level));
    const charted = withChanges(points.filter(({ level }) => level === highest));
    expect(charted.map(({ changes }) => changes)).toEqual([[], ["task", "namedAloud"]]);
  });

  it("reports a picture cue as matching, and Use as acts", async () => {
    const learner = await world.enrol(clinician, {
      template: "single_choice",
      instructionForm: "picture",
    });
    await learner.playAndUpload();
    await (
      await addGame(learner, { template: "natural_routine", targets: ["milk"], trials: 5 })
    ).playAndUpload(able(0));
    const { panels, series } = await evidenceOf(learner);
    expect(masteryIn(panels.concepts)).toMatchObject({
      single_choice: null,
      image_match: { condition: { task: "matching" } },
      natural_routine: { opportunities: 5, acts: 5 },
    });
    expect(series.every(({ assignmentId }) => assignmentId === learner.assignmentId)).toBe(true);
  });
});

it("counts only a probe's first exposure, even if that lay outside the play in question", async () => {
  const learner = await world.enrol(clinician, { template: "single_choice", targets });
  await learner.playAndUpload();
  const probe = await addGame(learner, { template: "probe", trials: 4 });
  await sendProbeEarly(clinician, probe.assignmentId);
  const first = await probe.playAndUpload(able(0));
  await probe.playAndUpload(able(1), { seed: 2 });
  const fresh = new Set(trialsIn([first]).map(({ payload }) => payload.stimulus_asset_key));

  const { probes } = await panelsOf(learner);
  expect(probes.reduce((sum, { trials }) => sum + trials, 0)).toBe(fresh.size);
  expect(probes).toMatchObject(
    targets.map(() => ({ independent: 0, chance: 0.5, teaching: { template: "single_choice" } })),
  );
  await excludePlaySession(clinician, { playSessionId: first.playSession.id, reason: "Unwell" });
  expect((await panelsOf(learner)).probes).toEqual([]);
});

it("compares home with supervised play only under the same conditions", async () => {
  const learner = await world.enrol(clinician);
  const set = await world.addActivity(clinician, learner, setTherapy, {
    ...DEFAULT_SET_SETTINGS,
    adapts: false,
  });
  const played = {};
  for (const company of ["clinician", "nobody", "supporter", "unknown"]) {
    played[company] = await set.playAndUpload(
      setLearner(() => SET_ABILITIES.struggling),
      { company, seed: company.length },
    );
  }
  await learner.playAndUpload({ company: "supporter" });
  const alone = (plays) =>
    plays
      .flatMap(({ events }) => events)
      .filter(({ payload }) => payload.correct && payload.attempt === 1 && payload.hints === 0);

  const { company, series } = await evidenceOf(learner);
  expect(company.playSessions).toEqual({ supervised: 1, home: 3, unknown: 1 });
  expect(company.pairs).toMatchObject([
    {
      supervised: { trials: 10, score: alone([played.clinician]).length },
      home: { trials: 20, score: alone([played.nobody, played.supporter]).length },
    },
  ]);
  expect(series[0].points.map(({ latency }) => latency.timed)).toEqual(
    Object.values(played).map((play) => alone([play]).length),
  );
});

it("keeps to the learner's own days, and completed apart from abandoned", async () => {
  world.clock.now = Date.parse("2040-03-05T20:00Z");
  const learner = await world.enrol(clinician, { trials: 2 });
  await alter(learner, { timeZone: "Pacific/Auckland" });
  const other = await addGame(learner, { trials: 2 });
  const stops = ({ phase }) =>
    phase === "ended" ? null : { afterMs: 1, input: { type: "stop", reason: "learner_stop" } };
  await learner.playAndUpload();
  await other.playAndUpload(stops);
  world.clock.now += 2 * DAY_MS;
  await learner.playAndUpload();
  await other.playAndUpload(able(1));

  expect((await evidenceOf(learner)).calendar.days).toMatchObject([
    { day: "2040-03-06", completed: 1, abandoned: 1, assigned: 2, met: 1 },
    { day: "2040-03-07", completed: 0, abandoned: 0 },
    { day: "2040-03-08", completed: 2, met: 2 },
  ]);
  const narrowed = await evidenceOf(learner, {
    from: "2040-03-01",
    to: "2040-03-06",
    assignmentId: other.assignmentId,
  });
  expect(narrowed.playSessions.counted).toBe(1);
  expect(narrowed.calendar).toMatchObject({ completed: 0, abandoned: 1, days: [{ assigned: 1 }] });
  expect((await evidenceOf(learner, { to: "2040-03-05" })).calendar.days).toEqual([]);

  await expect(evidenceOf(learner, { assignmentId: randomUUID() })).rejects.toThrow("Assignment");
  const backwards = { learnerId: learner.learnerId, from: "2040-03-02", to: "2040-03-01" };
  expect(() => evidenceInput.parse(backwards)).toThrow("cannot be before the first");
});

it("draws a phase line where baseline play begins, in every activity", async () => {
  const learner = await world.enrol(clinician, { targets, trials: 2 });
  const setSettings = { ...DEFAULT_SET_SETTINGS, sets: 2 };
  const set = await world.addActivity(clinician, learner, setTherapy, setSettings);
  const walk = await world.addActivity(clinician, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
  const games = [
    [learner, "word_comprehension", planFor().settings, 2, []],
    [set, "set_accuracy", setSettings, 1, [setLearner(() => SET_ABILITIES.fluent)]],
    [walk, "steps_per_round", DEFAULT_WALK_SETTINGS, 1, [simulatedWalker({ stepMs: 9_000 })]],
  ];
  for (const [{ assignmentId, playAndUpload }, measure, settings, level, player] of games) {
    await playAndUpload(...player);
    const criterion = { ...defaultCriterion(measure, settings, null), level };
    await setGoal(clinician, { assignmentId, measure, criterion, targetDate: "2041-01-01" });
    await playAndUpload(...player);
  }

  const { learnerId } = learner;
  const latest = [
    (await firstResults(clinician, learnerId, "concepts")).points,
    (await firstResults(clinician, learnerId, "set")).points,
    (await firstResults(clinician, learnerId, "space_walking")).points,
    ...(await evidenceOf(learner)).series.map(({ points }) => points),
  ].map((points) => points.at(-1).changes);
  expect(latest).toEqual(Array(6).fill(expect.arrayContaining(["assessment"])));
});
