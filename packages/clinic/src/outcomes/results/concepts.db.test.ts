import { randomUUID } from "node:crypto";
import { conceptLearner } from "@playpath/game-core/simulation";
import { afterAll, describe, expect, it } from "vitest";
import { readContentFile } from "../../learners/own-content/photos";
import { assign, reviseAssignment } from "../../programs/assignments";
import { excludePlaySession } from "../../recording/play-sessions";
import { openTestWorld, planFor } from "../../testing";
import { readPlaySessionResults } from "./play-session";
import { readResults } from "./results";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

const resultsOf = async ({ learnerId }) => (await readResults(clinician, { learnerId }))[0];
const entriesOf = async ({ id }) => (await readPlaySessionResults(clinician, id)).own.entries;
const measuresIn = (assignments) => [
  ...new Set(assignments.flatMap(({ points }) => points.map(({ measure }) => measure))),
];
const uneven = conceptLearner(() => ({
  silent: 0.15,
  waitsForPrompt: 0.15,
  rightAlone: 0.75,
  rightWithPrompt: 0.5,
}));

describe("accuracy", () => {
  it("agrees, level by level, with a count of the raw events", async () => {
    const settings = { targets: ["milk", "ball"], trials: 30, responseWindowMs: 10_000 };
    const learner = await world.enrol(clinician, settings);
    const expected = {};
    for (const seed of [1, 2, 3]) {
      const { events } = await learner.playAndUpload({ learner: uneven, seed });
      let row = {};
      for (const { payload } of events.slice(0, -1)) {
        if (payload.attempt === 1) {
          const key = `${payload.session_id} ${payload.difficulty}`;
          expected[key] ??= {
            all: 0,
            alone: 0,
            helped: 0,
            cards: payload.choice_asset_keys.length,
          };
          row = expected[key];
          row.all++;
        }
        if (payload.correct) row[payload.prompt_level === "independent" ? "alone" : "helped"]++;
      }
    }

    const [{ points }] = (await resultsOf(learner)).assignments;
    expect(new Set(points.map(({ level }) => level)).size).toBeGreaterThan(1);
    expect(points).toHaveLength(Object.keys(expected).length);
    for (const point of points) {
      const { all, alone, helped, cards } =
        expected[`${point.playSessionId} ${point.condition.level}`];
      expect(point).toMatchObject({
        trials: all,
        value: alone / all,
        helped,
        chance: 1 / cards,
      });
    }
  });

  it("draws a phase line where the conditions change", async () => {
    const learner = await world.enrol(clinician, { trials: 2 });
    await learner.playAndUpload();
    await learner.playAndUpload();
    const plan = planFor({ trials: 2, fieldSize: 4, instructionForm: "signed" });
    const { assignmentId } = learner;
    await reviseAssignment(clinician, { assignmentId, revision: 1, plan, acknowledgePilot: false });
    await learner.playAndUpload();
    const { points } = (await resultsOf(learner)).assignments[0];
    expect(points.map((point) => point.changes)).toEqual([
      [],
      [],
      ["fieldSize", "instructionForm"],
    ]);
  });

  it("lists a supervising clinician's change of level", async () => {
    const learner = await world.enrol(clinician, { trials: 1 });
    const order = { name: "level", chosen: [3] };
    const input = {
      type: "command",
      id: randomUUID(),
      by: clinician.id,
      presentation: null,
      order,
    };
    const orders = [{ afterMs: 0, input }];
    const sure = conceptLearner(() => ({
      silent: 0,
      waitsForPrompt: 0,
      rightAlone: 1,
      rightWithPrompt: 1,
    }));
    const { playSession } = await learner.playAndUpload({
      learner: (view, random) => (view.phase === "awaiting" && orders.pop()) || sure(view, random),
    });
    expect((await resultsOf(learner)).assignments).toMatchObject([
      {
        levelChanges: [{ cause: "live", from: 2, to: 3, play: { playSessionId: playSession.id } }],
        own: { levelHistory: [{ level: 3 }] },
      },
    ]);
  });

  it("leaves out excluded play, and just trying it", async () => {
    const learner = await world.enrol(clinician);
    await learner.playAndUpload({ justTrying: true });
    const playSessionId = (await learner.playAndUpload()).playSession.id;
    await excludePlaySession(clinician, { playSessionId, reason: "Unwell" });
    const { assignments, own } = await resultsOf(learner);
    expect(assignments).toMatchObject([{ points: [], own: { levelHistory: [] } }]);
    expect(own.concepts[0].nodes.filter((node) => node.shown)).toEqual([]);
  });
});

it("credits no two-word request for choosing a card in Use", async () => {
  const learner = await world.enrol(clinician, { template: "natural_routine", trials: 3 });
  await learner.playAndUpload();
  const { nodes } = (await resultsOf(learner)).own.concepts[0];
  expect(Object.fromEntries(nodes.map(({ key, ...node }) => [key, node]))).toMatchObject({
    make_choice: { shown: true },
    request_desired_object: { shown: true },
    combine_request_object: { shown: false, assessable: false },
    identify_familiar_object: { shown: false, assessable: true },
  });
});

describe("probes", () => {
  const probe = { template: "probe", trials: 2 };

  it("stand apart from teaching, and only the first exposure is one", async () => {
    const learner = await world.enrol(clinician, probe);
    expect((await resultsOf(learner)).own.concepts).toMatchObject([
      { key: "milk", unfamiliarLeft: 1 },
    ]);
    await learner.playAndUpload();
    const { assignments, own } = await resultsOf(learner);
    expect(measuresIn(assignments)).toEqual(["first_exposure"]);
    expect(own).toMatchObject({
      firstExposures: [{ firstExposure: true, answer: { outcome: "independent" }, chance: 0.5 }],
      repeats: { exposures: [{ firstExposure: false }] },
      notCounted: { exposures: [] },
    });
    expect(own.concepts[0].unfamiliarLeft).toBe(0);
  });

  it("are used up by play that does not count, under any assignment", async () => {
    const learner = await world.enrol(clinician, probe);
    await learner.playAndUpload({ justTrying: true });
    const [assignmentId] = await assign(clinician, {
      learnerId: learner.learnerId,
      activity: "concepts",
      plans: [planFor(probe)],
      acknowledgePilot: true,
    });
    const { playSession } = await learner.playAndUpload({ assignmentId });
    expect((await resultsOf(learner)).own).toMatchObject({
      firstExposures: [],
      repeats: { exposures: Array(2).fill({ counted: true, firstExposure: false }) },
      // Newest first, and none is dropped.
      notCounted: { exposures: [{ firstExposure: false }, { firstExposure: true }] },
    });
    const entries = await entriesOf(playSession);
    expect(entries.map((entry) => entry.firstExposure)).toEqual([false, false]);
  });
});

it("reports Use as communicative acts for each opportunity", async () => {
  const learner = await world.enrol(clinician, {
    template: "natural_routine",
    trials: 5,
    responseWindowMs: 9_000,
  });
  await learner.playAndUpload({ ability: "prompted" });
  await learner.playAndUpload({ ability: "silent" });
  const { assignments } = await resultsOf(learner);
  expect(measuresIn(assignments)).toEqual(["communicative_acts"]);
  expect(assignments[0].points.map(({ totals }) => totals)).toMatchObject([
    { opportunities: 5, acts: 5, byModeAndPrompt: [{ promptLevel: "natural_cue", acts: 5 }] },
    { opportunities: 5, acts: 0, noResponse: 5 },
  ]);
});

it("shows every trial of a play session with its pictures", async () => {
  const learner = await world.enrol(clinician, { template: "image_match", trials: 3 });
  const { playSession, events } = await learner.playAndUpload({ ability: "struggling" });
  const entries = await entriesOf(playSession);
  expect(entries.map(({ cards }) => cards.find((card) => card.chosen).assetKey)).toEqual(
    events.slice(0, -1).map(({ payload }) => payload.raw_response),
  );
  for (const sha256 of [entries[0].reference, ...entries[0].cards.map((card) => card.picture)]) {
    expect((await readContentFile(clinician, sha256)).mediaType).toBe("image/svg+xml");
  }
});
