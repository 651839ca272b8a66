import { randomUUID } from "node:crypto";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { conceptLearner } from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import { listPlaySessions } from "../../recording/play-sessions";
import { recordUpload } from "../../recording/uploads";
import { openGroup } from "../../rooms/groups";
import { loadRoom, settleRoom } from "../../rooms/log-store";
import { openTestWorld } from "../../testing";
import { readReplay } from "./replay";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();
const { operator } = world.service;

const replayOf = ({ playSession }) => readReplay(clinician, playSession.id);
const alter = ({ playSession: { id } }, data) =>
  backendOf(operator).db.playSession.update({ where: { id }, data });
const told = ({ frames }) =>
  frames.flatMap(({ lines }) => lines.map((one) => one.what ?? `order ${one.order.name}`));
const uneven = conceptLearner(() => ({
  silent: 0.1,
  waitsForPrompt: 0.2,
  rightAlone: 0.6,
  rightWithPrompt: 0.6,
}));

/** What a learner looked at and chose, for each stored answer, by activity. */
const SEEN = {
  concepts: ({ trial }) =>
    trial?.feedback && [
      trial.cards.map(({ assetKey }) => assetKey),
      trial.instructionKey,
      trial.feedback,
    ],
  set: ({ puzzle }) =>
    puzzle?.feedback &&
    puzzle.feedback.verdict !== "shown" && [puzzle.given, puzzle.cards, puzzle.feedback],
  space_walking: ({ cue, steps }) => cue?.out && [cue.movement, steps],
};
const seenIn = ({ frames, screen }) =>
  new Map(
    frames
      .filter(({ view, answer }) => answer !== null && SEEN[screen](view))
      .map(({ view, answer }) => [answer, SEEN[screen](view)]),
  );

const PLAYS = {
  Discriminate: async () => {
    const settings = { targets: ["milk", "ball"], responseWindowMs: 10_000 };
    return (await world.enrol(clinician, settings)).playAndUpload({ learner: uneven });
  },
  Use: async () =>
    (await world.enrol(clinician, { template: "natural_routine", trials: 5 })).playAndUpload({
      ability: "struggling",
    }),
  SET: async () => {
    const set = await world.addActivity(
      clinician,
      await world.enrol(clinician),
      setTherapy,
      DEFAULT_SET_SETTINGS,
    );
    return set.playAndUpload(setLearner(() => SET_ABILITIES.struggling));
  },
  "Space Walking": async () => {
    const walk = await world.addActivity(
      clinician,
      await world.enrol(clinician),
      spaceWalking,
      DEFAULT_WALK_SETTINGS,
    );
    return walk.playAndUpload(simulatedWalker({ stepMs: 4_000 }));
  },
};

describe.each(Object.entries(PLAYS))("%s", (_, play) => {
  it("is played again in full, and looks the same when drawn from its events alone", async () => {
    const played = await play();
    const exact = await replayOf(played);
    expect(exact.shortfall).toBeNull();
    expect(exact.frames.some(({ still }) => still)).toBe(false);
    expect(exact.answers.length).toBeGreaterThan(4);
    expect([...seenIn(exact).keys()]).toEqual(exact.answers.map(({ seq }) => seq));
    const inputs = played.events.flatMap((event) => event.inputs);
    expect(exact.frames.at(-1).atMs).toBe(inputs.at(-1).at - inputs[0].at);

    await alter(played, { rulesVersion: 0 });
    const drawn = await replayOf(played);
    expect(drawn.shortfall).toBe("rules");
    expect(drawn.frames.every(({ still }) => still)).toBe(true);
    expect(seenIn(drawn)).toEqual(seenIn(exact));
    expect(drawn.frames.at(-1).atMs).toBe(exact.frames.at(-1).atMs);
  });
});

it("shows prompts, pauses, corrections and a clinician's commands, in order", async () => {
  const choose =
    (right) =>
    ({ trial }) => ({
      type: "select",
      mode: "pointing",
      presentation: trial.presentation,
      index: right ? trial.targetIndex : 1 - trial.targetIndex,
    });
  const script = [
    () => ({ type: "begin", mode: "touch" }),
    () => ({ type: "pause" }),
    () => ({ type: "resume" }),
    choose(false),
    () => ({ type: "undo" }),
    ({ trial }) => ({ type: "prompt", level: "gesture", presentation: trial.presentation }),
    choose(true),
    () => ({
      type: "command",
      id: randomUUID(),
      by: clinician.id,
      presentation: null,
      order: { name: "stop", chosen: [] },
    }),
  ];
  const learner = (view) =>
    script.length > 0 ? { afterMs: 500, input: script.shift()(view) } : null;
  const replay = await replayOf(await (await world.enrol(clinician)).playAndUpload({ learner }));

  expect(replay.shortfall).toBeNull();
  expect(told(replay)).toEqual([
    "paused",
    "resumed",
    "wrong",
    "taken_back",
    "prompt",
    "prompted",
    "order stop",
    "ended",
  ]);
  expect(replay.answers.map(({ takenBack }) => takenBack)).toEqual([true, false]);
  expect(replay.frames.filter(({ view }) => view.paused)).toMatchObject([{ atMs: 500 }]);
});

describe("when play cannot be repeated", () => {
  const cardsIn = (replay) => [...seenIn(replay).values()].map(([cards]) => cards);
  const stored = (events) =>
    events.filter(({ kind }) => kind === "trial").map(({ payload }) => payload.choice_asset_keys);

  it("marks a gap, goes on from the stored events, and is whole once the rest arrives", async () => {
    const learner = await world.enrol(clinician);
    const played = await learner.play();
    const arrived = played.events.filter(({ seq }) => seq !== 3 && seq !== 4);
    await recordUpload(learner.device, { ...played, events: arrived });
    const replay = await replayOf(played);
    expect(replay.shortfall).toBe("missing");
    expect(cardsIn(replay)).toEqual(stored(arrived));
    expect(replay.frames.find(({ still }) => still)).toMatchObject({
      answer: 5,
      lines: [{ what: "gap", subject: 2 }],
    });

    await recordUpload(learner.device, played);
    expect((await replayOf(played)).shortfall).toBeNull();
  });

  it("shows the stored cards, and none that the rules would deal instead", async () => {
    const played = await (await world.enrol(clinician)).playAndUpload();
    await alter(played, { seed: 2 });
    const replay = await replayOf(played);
    expect(replay.shortfall).toBe("disagrees");
    expect(replay.frames.every(({ still }) => still)).toBe(true);
    expect(cardsIn(replay)).toEqual(stored(played.events));
  });

  it("still steps through the events when their content is gone", async () => {
    const played = await (await world.enrol(clinician, { trials: 2 })).playAndUpload();
    await alter(played, { manifest: [] });
    const replay = await replayOf(played);
    expect(replay).toMatchObject({ shortfall: "content", loaded: null });
    expect(told(replay)).toEqual(["independent", "independent", "ended"]);
  });
});

it("draws a learner's own claims in a group, and audits the reading", async () => {
  const { learnerId } = await world.enrol(clinician);
  const table = {
    cooperative: true,
    clinicianPlays: false,
    boardSize: 12,
    smallDeck: false,
    timeLimitMs: null,
  };
  const { roomId } = await openGroup(clinician, {
    ...table,
    learnerIds: [learnerId],
    acknowledgePilot: true,
  });
  const [who, at] = [`learner:${learnerId}`, world.clock.now];
  const claim = { at: 9_000, tookMs: 4_000, cards: [0, 1, 2], valid: true, broken: [] };
  const events = [
    { type: "dealt", at, present: [who] },
    { type: "claimed", at: at + 9_000, who, claim, board: [40, 2, null, 0, 1] },
    { type: "paused", at: at + 10_000 },
    { type: "left", at: at + 12_000, who, by: who, reason: "learner_stop" },
  ].map((event) => ({ ...event, round: 1 }));
  await settleRoom(operator, roomId, { ...(await loadRoom(operator, roomId)), events });

  const [playSession] = (await listPlaySessions(clinician, learnerId)).playSessions;
  const replay = await replayOf({ playSession });
  expect(replay).toMatchObject({ shortfall: "group", screen: "set" });
  expect(replay.frames).toMatchObject([
    { atMs: 5_000, view: { puzzle: { cards: [40, 2, 0, 1], feedback: null } } },
    { atMs: 9_000, view: { puzzle: { feedback: { verdict: "right", slots: [2, 3, 1] } } } },
    { atMs: 10_000, view: { paused: true } },
    { atMs: 12_000, lines: [{ what: "ended" }] },
  ]);
  expect((await world.auditOf(learnerId)).at(-1).action).toBe("play_session.replayed");
});
