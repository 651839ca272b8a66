import { defaultSettings } from "@playpath/game-core/language";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { afterAll, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import * as clinic from "../../index";
import { defaultCriterion } from "../../inputs";
import { firstResults, openTestWorld, planFor } from "../../testing";

const PLAYED = 130;
const GAME = { targets: ["milk", "dog", "ball"], prompts: [] };

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);
const { clinician } = await world.addClinic();

/** Repeats a play session on each of the days that follow it. */
async function repeatDaily({ playSession: { id } }) {
  await db.$executeRaw`
    INSERT INTO "PlaySession" SELECT copy.* FROM "PlaySession" play, generate_series(1, ${PLAYED - 1}::int) day,
      jsonb_populate_record(play, jsonb_build_object(
        'id', gen_random_uuid(), 'startedAt', play."startedAt" + day * interval '1 day')) copy
    WHERE play.id = ${id}::uuid`;
  world.clock.now += PLAYED * 24 * 60 * 60_000;
}

/** Reads each period, latest first, and checks that together they hold each play session once. */
async function expectPeriods(read, idsIn, length = 60) {
  const periods = [];
  const seen = new Set();
  for (let last = PLAYED; last > 0; last -= length) {
    const one = await read(periods.length);
    const first = Math.max(1, last - length + 1);
    expect(one.period).toMatchObject({ first, last, total: PLAYED });
    const ids = new Set(idsIn(one).map(({ playSessionId }) => playSessionId));
    expect(ids.size).toBe(last - first + 1);
    for (const id of ids) seen.add(id);
    periods.push(one);
  }
  expect(seen.size).toBe(PLAYED);
  return periods;
}

it("charts a period of a concept game, and judges its goal on all of its play", async () => {
  const { learnerId, assignmentId, playAndUpload } = await world.enrol(clinician, GAME);
  const measure = "word_comprehension";
  const criterion = defaultCriterion(measure, planFor(GAME).settings, null);
  await clinic.setGoal(clinician, { assignmentId, measure, criterion, targetDate: "2999-01-01" });
  await repeatDaily(await playAndUpload());

  await expectPeriods(
    (back) => firstResults(clinician, learnerId, "concepts", back),
    ({ points }) => points,
  );
  const goals = await expectPeriods(
    async (back) => (await clinic.readGoals(clinician, learnerId, back))[0],
    ({ points }) => points,
  );
  const [latest, , oldest] = goals.map(({ points: _, period: __, ...figures }) => figures);
  expect(latest.baseline.count).toBeGreaterThan(0);
  expect(oldest).toEqual(latest);

  const evidence = (back) => clinic.readEvidence(clinician, { learnerId, back });
  await expectPeriods(
    async (back) => (await evidence(back)).series[0],
    ({ points }) => points,
  );
  expect((await evidence(2)).playSessions.counted).toBe(PLAYED);

  const charted = async (days) =>
    (await clinic.readReport(clinician, { learnerId, ...days })).goals[0].period;
  const from = new Date(world.clock.now).toISOString().slice(0, 10);
  expect(await charted({ from })).toMatchObject({ first: 11, last: PLAYED });
  expect(await charted({})).toMatchObject({ first: 1, last: PLAYED });
});

it("keeps every first exposure, and counts every repeat", async () => {
  const probe = defaultSettings("probe", ["milk"]);
  const { learnerId, assignmentId, playAndUpload } = await world.enrol(clinician, probe);
  await db.assignment.update({ where: { id: assignmentId }, data: { sentEarlyAt: new Date() } });
  const played = await playAndUpload();
  const probes = async () => (await clinic.readResults(clinician, { learnerId }))[0].own;
  const before = await probes();
  await repeatDaily(played);

  const { firstExposures, repeats, notCounted } = await probes();
  expect(firstExposures).toEqual(before.firstExposures);
  expect([repeats.exposures.length, notCounted.exposures.length]).toEqual([60, 0]);
  const eachTime = firstExposures.length + before.repeats.period.total;
  expect(repeats.period.total).toBe(PLAYED * eachTime - firstExposures.length);
});

it("charts a period of SET", async () => {
  const learner = await world.enrol(clinician);
  const game = await world.addActivity(clinician, learner, setTherapy, DEFAULT_SET_SETTINGS);
  await repeatDaily(await game.playAndUpload(setLearner(() => SET_ABILITIES.fluent)));

  const periods = await expectPeriods(
    (back) => firstResults(clinician, learner.learnerId, "set", back),
    ({ points }) => points,
    30,
  );
  const each = periods.at(-1).levelChanges.length / 10;
  expect(each).toBeGreaterThan(0);
  expect(periods.map(({ levelChanges }) => levelChanges.length / each)).toEqual([
    30, 30, 30, 30, 10,
  ]);
});

it("shows a fall in every period of Space Walking, and times its latest phase whole", async () => {
  const learner = await world.enrol(clinician);
  const game = await world.addActivity(clinician, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
  const played = await game.playAndUpload(simulatedWalker({ stepMs: 2_900 }));
  await repeatDaily(played);
  const { id } = played.playSession;
  await db.$executeRaw`
    UPDATE "PlaySession" SET concern = 'fall', summary = summary || '{"concern": "fall"}'
    WHERE id = ${id}::uuid`;

  const periods = await expectPeriods(
    (back) => firstResults(clinician, learner.learnerId, "space_walking", back),
    ({ points }) => points,
  );
  for (const { own, points } of periods) {
    expect(own.symptoms[0]).toMatchObject({ playSessionId: id, concern: "fall" });
    const steps = own.latestPhase.times.step.reduce((sum, { count }) => sum + count, 0);
    expect(steps).toBe(PLAYED * points[0].score);
  }
});
