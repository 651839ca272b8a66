import { randomUUID } from "node:crypto";
import { perMinute } from "@playpath/game-core";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { afterAll, describe, expect, it } from "vitest";
import { readToday } from "../../caseload/today/today";
import { markConcernSeen } from "../../play/holds";
import { assign, chooseLevel, pauseAssignment, removeAssignment } from "../../programs/assignments";
import { programForDevice } from "../../programs/delivery";
import { excludePlaySession } from "../../recording/play-sessions";
import { recordUpload } from "../../recording/uploads";
import { firstResults, openTestWorld, planFor, UNFOLDED } from "../../testing";
import { readPlaySessionResults } from "./play-session";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

async function enrol(changes = {}) {
  const learner = await world.enrol(clinician);
  const settings = { ...DEFAULT_WALK_SETTINGS, ...changes };
  const add = () => world.addActivity(clinician, learner, spaceWalking, settings);
  const { assignmentId, play, playAndUpload } = await add();
  return {
    ...learner,
    assignmentId,
    add,
    pauseWords: (paused) => pauseAssignment(clinician, learner.assignmentId, paused),
    play,
    walk: async (gait, sitting) =>
      (await playAndUpload(simulatedWalker(gait), sitting)).playSession.id,
    results: () => firstResults(clinician, learner.learnerId, "space_walking"),
    held: async () => (await programForDevice(learner.device)).assignments.map(({ held }) => held),
  };
}

describe("Space Walking's figures", () => {
  it("give each round against its threshold, and compare only like with like", async () => {
    const learner = await enrol();
    await learner.walk({ stepMs: 2_900 });
    await learner.walk({ stepMs: 1_900 });
    await learner.walk({ stepMs: 700, input: "keys" });
    await learner.walk({ stepMs: 700 }, { justTrying: true });
    await learner.walk({ stepMs: 1_400 });
    await learner.walk({ stepMs: 2_000, after: { steps: 10, comes: "stop" } });

    const { points, own, level, adherence } = await learner.results();
    const days = adherence.weeks.flatMap((week) => week.days);
    expect(days.reduce((sum, { completed }) => sum + completed, 0)).toBe(3);
    expect(level).toBe(2);
    expect(points).toMatchObject([
      { changes: [], score: 20, round: { threshold: 42 } },
      { changes: [], score: 31 },
      { changes: ["inputs", "reach"], totals: { verdict: "arrow_keys", tracking: null } },
      { score: 42, totals: { verdict: "met", tracking: { share: 1 } }, pilot: true },
      { changes: ["level"], score: 10, round: { threshold: 84, finished: false } },
    ]);
    expect(own.phases.map(({ rounds }) => rounds)).toEqual([2, 1, 1, 1]);
    const paces = points.map(({ score, activeMs }) => perMinute(score, activeMs));
    expect(paces[0]).toBe(20);
    expect(paces[4]).toBeCloseTo(10 / (20.2 / 60));
  });

  it("time each direction, and list each movement", async () => {
    const learner = await enrol({ startLevel: 4 });
    const id = await learner.walk({ stepMs: 2_000, leftFactor: 1.5, ratingAfter: 1 });
    const { own: round, points } = await readPlaySessionResults(clinician, id);
    const medians = round.times.step.map(({ direction, medianMs }) => [direction, medianMs]);
    expect(Object.fromEntries(medians)).toEqual({
      forward: 2_000,
      back: 2_000,
      left: 3_000,
      right: 2_000,
    });
    expect(round.moves).toHaveLength(points[0].score + points[0].totals.headTurns);
    expect(round).toMatchObject({ ratingBefore: 0, ratingAfter: 1, adultPresent: true });
  });

  it("give the reason for every change of level, and work them out again", async () => {
    const learner = await enrol();
    const playSessionId = await learner.walk({ stepMs: 1_300 });
    await chooseLevel(clinician, learner.assignmentId, 1, "Back after an ear infection");
    await chooseLevel(clinician, learner.assignmentId, 3);
    await learner.walk({ stepMs: 1_400 });
    expect((await learner.results()).levelChanges).toMatchObject([
      { cause: "promotion", from: 1, to: 2, steps: 46, threshold: 42, play: { playSessionId } },
      {
        cause: "clinician",
        from: 2,
        to: 1,
        by: "Test Staff",
        reason: "Back after an ear infection",
      },
      { cause: "clinician", from: 1, to: 3 },
      { cause: "promotion", from: 3, to: 4, steps: 128 },
    ]);

    await excludePlaySession(clinician, { playSessionId, reason: "A sibling played" });
    expect((await learner.results()).levelChanges.map(({ to }) => to)).toEqual([1, 3, 4]);
  });

  it("promote no round by a pad or without its last rating, and say who rated", async () => {
    const learner = await enrol();
    await learner.walk({ stepMs: 1_300, input: "pad" });
    await learner.walk({ stepMs: 1_300, ratingAfter: null });
    expect((await learner.results()).level).toBe(1);
    await learner.walk({ stepMs: 1_300, ratingAfter: null, adultRating: 1 });

    const { level, points, own, adherence } = await learner.results();
    expect(level).toBe(2);
    const verdicts = points.map(({ totals }) => totals.verdict);
    expect(verdicts).toEqual(["unconfirmed_pad", "unrated", "met"]);
    expect(own.symptoms.at(-1)).toMatchObject({ ratingAfter: 1, ratedByAdult: ["after"] });
    const days = adherence.weeks.flatMap((week) => week.days);
    expect(days.reduce((sum, { completed }) => sum + completed, 0)).toBe(2);
  });

  it("give a supervising clinician's change of level once, as no promotion", async () => {
    const learner = await enrol();
    const walker = simulatedWalker({ stepMs: 9_000 });
    const order = { name: "level", chosen: [3] };
    const input = {
      type: "command",
      id: randomUUID(),
      by: clinician.id,
      presentation: null,
      order,
    };
    const orders = [{ afterMs: 0, input }];
    const played = await learner.play(
      (view, random) => (view.phase === "round" && orders.pop()) || walker(view, random),
    );
    await recordUpload(learner.device, played);
    expect(await learner.results()).toMatchObject({
      level: 3,
      levelChanges: [
        { cause: "live", from: 1, to: 3, play: { playSessionId: played.playSession.id } },
      ],
    });
  });

  it("come out the same when the events arrive backwards, one at a time", async () => {
    const learner = await enrol({ promotionSteps: [5, 10, 15] });
    const { playSession, events } = await learner.play(simulatedWalker({ stepMs: 9_000 }));
    for (const event of events.toReversed()) {
      await recordUpload(learner.device, { playSession, events: [event] });
      await learner.results();
    }
    expect(await learner.results()).toMatchObject({
      level: 2,
      points: [{ score: 6, missingEvents: 0 }],
    });
  });
});

describe("a concern", () => {
  const alerts = async ({ learnerId }) =>
    (await readToday(clinician)).attention.filter(({ learner }) => learner.id === learnerId);

  it.each([
    ["fall", { after: { steps: 2, comes: "fall" } }],
    ["near_fall", { after: { steps: 2, comes: "near_fall" } }],
    ["symptoms", { ratingBefore: 3 }],
    ["symptoms", { ratingAfter: 4 }],
  ])(
    "about %s alerts the clinician and holds play until they have looked",
    async (concern, gait) => {
      const learner = await enrol();
      const id = await learner.walk({ stepMs: 9_000, ...gait });
      world.clock.now += 30 * 24 * 60 * 60 * 1000;
      expect(await learner.held()).toEqual([false, true]);
      await learner.pauseWords(true);
      expect(await alerts(learner)).toMatchObject([
        { reason: "concern", playSession: { concern } },
      ]);

      await markConcernSeen(clinician, id);
      expect(await alerts(learner)).toEqual([]);
      await learner.pauseWords(false);
      expect(await learner.held()).toEqual([false, false]);
      expect(await alerts(learner)).toMatchObject([{ reason: "missed_practice" }]);
      expect((await learner.results()).own.symptoms).toMatchObject([{ concern }]);
    },
  );

  it("holds whether or not its play counts, and holds a fresh assignment too", async () => {
    const learner = await enrol();
    const playSessionId = await learner.walk({ stepMs: 1, ratingBefore: 4 }, { justTrying: true });
    await excludePlaySession(clinician, { playSessionId, reason: "A mistake" });
    await removeAssignment(clinician, learner.assignmentId, true);
    await learner.add();
    expect(await learner.held()).toEqual([false, true]);
    expect((await learner.results()).own.symptoms).toHaveLength(1);
  });
});

it("is practice for Today only when played on foot", async () => {
  const learner = await enrol();
  world.clock.now += 9 * 24 * 60 * 60 * 1000;
  for (const input of ["keys", "pad", "camera"]) {
    await learner.walk({ stepMs: 9_000, input });
    world.clock.now += 24 * 60 * 60 * 1000;
  }
  const { attention } = await readToday(clinician, UNFOLDED);
  expect(attention.filter((row) => row.learner.id === learner.learnerId)).toMatchObject([
    { reason: "missed_practice", played: 1 },
  ]);
});

it("is assigned only as a pilot, since nobody has signed off its rules", async () => {
  const { learnerId } = await world.enrol(clinician);
  const plans = [{ ...planFor(), settings: DEFAULT_WALK_SETTINGS }];
  await expect(
    assign(clinician, { learnerId, activity: "space_walking", plans, acknowledgePilot: false }),
  ).rejects.toThrow("pilot");
});
