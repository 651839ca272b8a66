// A second game, as unlike a stepping game as can be: no cues, no set duration, and standing still.
import { expect, it } from "vitest";
import { z } from "zod";
import { momentSchema } from "../../engine/play/record-schema";
import { offersOf, replay, startRun, stepRun } from "../../engine/play/run";
import { simulatedPlaySessionId, simulatePlay } from "../../engine/play/simulate";
import { eventMaker } from "./events";
import { COUNTDOWN_MS } from "./round";
import { movementRules } from "./rules";
import { eventSchema, movementEventSchemas, movementInputSchemas } from "./schemas";
import { aroundTheRound } from "./simulated-set-up";
import { DEFAULT_REACH } from "./vocabulary";

const HOLDS = 2;
const eventOf = eventMaker();

function land({ game, input }, clockMs) {
  const holds = game.holds + 1;
  const events = [eventOf("hold", { input, clockMs, heldMs: clockMs - game.liftedMs })];
  return { game: { holds, liftedMs: null }, events, ...(holds === HOLDS && { over: true }) };
}

/** Stand on one leg, twice. A hold ends when the foot lands, or after 20 seconds for each level. */
const flamingo = movementRules(
  {
    key: "flamingo",
    rulesVersion: 1,
    pausesWhenStill: false,
    planAt: (level, _settings, playSessionId) => ({ playSessionId, level }),
    durationOf: () => null,
    start: () => ({ holds: 0, liftedMs: null }),
    run: ({ game }) => ({ ...game, liftedMs: null }),
    lose: ({ game }) => ({ game, keptMs: game.liftedMs ?? 0 }),
    play(round, { type }, { clockMs, running }) {
      const lifted = round.game.liftedMs !== null;
      if (!running || type !== (lifted ? "landed" : "lifted")) return null;
      return lifted ? land(round, clockMs) : { game: { ...round.game, liftedMs: clockMs } };
    },
    deadline(round) {
      if (round.game.liftedMs === null) return null;
      const clockMs = round.game.liftedMs + 20_000 * round.plan.level;
      return { clockMs, meet: () => land(round, clockMs) };
    },
    view: ({ game }) => ({
      stepDirections: [],
      headDirections: [],
      cue: null,
      repeats: 0,
      lifted: game.liftedMs !== null,
    }),
    orders: [],
    obey: () => null,
    line: ({ payload }) => ({ what: "hold", ms: payload.heldMs }),
    score: (events) => ({
      trials: events.map(({ payload }) => payload),
      clockMs: events.at(-1)?.payload.clockMs ?? 0,
      figures: { heldMs: events.map(({ payload }) => payload.heldMs) },
    }),
  },
  { initialProgress: { level: null }, advance: (progress) => progress },
);

const header = {
  id: simulatedPlaySessionId(1),
  seed: 1,
  progress: flamingo.initialProgress,
  settings: { startLevel: 1, ceiling: 3, reach: DEFAULT_REACH, symptomLimit: 2 },
  startedAt: "2026-01-05T09:00:00.000Z",
};

function playWhole(answers = {}) {
  const player = (view) => {
    if (view.phase !== "round") return aroundTheRound(view, answers);
    return view.lifted ? null : { afterMs: 1_000, input: { type: "lifted" } };
  };
  return [...simulatePlay(flamingo, header, null, player)];
}

/** The round's clock started at time zero, and the foot was lifted a second later. */
function onOneLeg() {
  let run = startRun(flamingo, header, null);
  const events = [];
  const view = () => flamingo.view(run.state, "learner");
  function send(at, input) {
    const next = stepRun(flamingo, run, { ...input, at, wall: 0 });
    run = next.run;
    events.push(...next.events);
  }
  while (view().phase !== "countdown") send(-COUNTDOWN_MS, aroundTheRound(view(), {}).input);
  send(0, { type: "tick" });
  send(1_000, { type: "lifted" });
  return { send, view, state: () => run.state, summary: () => flamingo.summarise(events) };
}

it("puts the checks, ratings and set-up around a game's round, and sums up both", () => {
  const events = playWhole({ ratingAfter: 1 });
  expect(events.map(({ kind }) => kind).join(" ")).toBe(
    "plan adult_present rating set_up hold hold round rating stop",
  );
  expect(flamingo.summarise(events)).toMatchObject({
    stopReason: "completed",
    concern: null,
    trials: 2,
    heldMs: [20_000, 20_000],
    clockMs: 42_000,
    inputs: ["camera"],
    adultPresent: true,
    ratingBefore: 0,
    ratingAfter: 1,
    pauses: { asked: 0, away: 0, still: 0 },
  });
  expect(events.flatMap((event) => flamingo.supervision.line(event)?.what ?? [])).toEqual([
    "level",
    "rating",
    "hold",
    "hold",
    "round_over",
    "rating",
  ]);
});

it("records play that passes the kit's schemas with the game's own, and replays exactly", () => {
  const own = (kind) => eventSchema(kind, z.looseObject({}));
  const event = z.discriminatedUnion("kind", [...movementEventSchemas, own("plan"), own("hold")]);
  const foot = momentSchema.extend({ type: z.enum(["lifted", "landed"]) });
  const input = z.discriminatedUnion("type", [...movementInputSchemas, foot]);
  const events = playWhole();
  for (const one of events) {
    event.parse(one);
    z.array(input).parse(one.inputs);
  }
  expect(replay(flamingo, header, null, events)).toEqual(events);
});

it.each(["ratingBefore", "ratingAfter"])("makes a concern of a high %s", (when) => {
  expect(flamingo.summarise(playWhole({ [when]: 3 })).concern).toBe("symptoms");
});

it("hears a fall, which stops the game, and has the hazard by which that holds others", () => {
  const { send, view, summary } = onOneLeg();
  send(5_000, { type: "incident_opened" });
  send(6_000, { type: "landed" });
  send(60_000, { type: "resume" });
  expect([view().phase, summary().concern]).toEqual(["paused", "possible_fall"]);
  send(61_000, { type: "incident", concern: "fall" });
  expect(summary()).toMatchObject({ concern: "fall", trials: 0, clockMs: 5_000 });
  expect(flamingo.hazard).toBe("fall");
});

it("stops the game's clock while the player is lost, and pauses if they stay away", () => {
  const { send, view, summary } = onOneLeg();
  send(5_000, { type: "lost", agoMs: 1_000 });
  send(6_000, { type: "found" });
  send(9_000, { type: "landed" });
  expect(summary().heldMs).toEqual([6_000]);
  send(10_000, { type: "lost", agoMs: 0 });
  send(13_000, { type: "tick" });
  expect(view()).toMatchObject({ phase: "paused", pausedBy: "away" });
});

it("waits without a deadline for a game that has none, and ignores what the game ignores", () => {
  const { send, state } = onOneLeg();
  send(2_000, { type: "landed" });
  const waiting = state();
  expect(flamingo.nextDeadline(waiting)).toBeNull();
  send(90_000, { type: "confirm", cue: 1 });
  expect(state()).toBe(waiting);
  const offers = offersOf(flamingo, waiting, { at: 90_000, wall: 0 }).map(({ name }) => name);
  expect(offers).toEqual(["pause", "stop", "distress", "level"]);
});
