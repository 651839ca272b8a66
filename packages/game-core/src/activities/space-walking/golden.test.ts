import { utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, it } from "vitest";
import { canonicalJson } from "../../engine/canonical-json";
import { sha256Hex } from "../../engine/content/release";
import { replay } from "../../engine/play/run";
import { simulatedPlaySessionId } from "../../engine/play/simulate";
import { CONCERNS, STOP_REASONS } from "../../engine/vocabulary";
import { MOVEMENT_INPUTS, PAUSE_CAUSES, RATING_TIMES } from "../../kits/movement/vocabulary";
import { spaceWalkingContract as contract } from "./contract";
import { verdictOn } from "./progress";
import { spaceWalking } from "./rules";
import { headerFor, openRound, openSitting, walk } from "./testing/round";

/** Sign-offs are bound to the version. When a hash changes, raise it and add a line. */
const GOLDEN = {
  1: "98d71fe9be4d34bf",
  2: "d7aa4e0f19542986",
};

const OPTIONS = { promotionSteps: [5, 10, 15] };
const STAFF = simulatedPlaySessionId(99);

function opened(...types) {
  const sitting = openSitting(OPTIONS);
  for (const type of types) sitting.send(0, { type });
  return sitting;
}

function inRound(...inputs) {
  const round = openRound(OPTIONS);
  round.move(1_000);
  for (const input of inputs) round.send(1_500, input);
  return round;
}

function afterRound() {
  const round = openRound(OPTIONS);
  for (let at = 5_000; at < 60_000; at += 5_000) round.move(at);
  round.send(60_000, { type: "tick" });
  return round;
}

/** Each place in a play session, and the time there. */
const PLACES = [
  [() => opened(), 0],
  [() => opened("begin"), 0],
  [() => opened("begin", "space_cleared", "adult_present"), 0],
  [() => inRound(), 1_500],
  [() => inRound({ type: "pause" }), 1_500],
  [() => inRound({ type: "pause" }, { type: "resume" }), 1_500],
  [() => inRound({ type: "lost", agoMs: 100 }), 1_500],
  [() => inRound({ type: "lost", agoMs: 100 }), 6_000],
  [() => inRound(), 12_000],
  [afterRound, 60_000],
];

const command = (name, ...chosen) => ({ type: "command", by: STAFF, order: { name, chosen } });

const INPUTS = [
  ...["pause", "resume", "found", "incident_opened", "incident_closed"].map((type) => ({ type })),
  ...["fall", "near_fall"].map((concern) => ({ type: "incident", concern })),
  ...STOP_REASONS.slice(1).map((reason) => ({ type: "stop", reason })),
  ...[0, 3, null].map((rating) => ({ type: "rate", rating })),
  ...["pause", "resume", "stop", "distress", "confirm", "repeat_cue"].map((name) => command(name)),
  command("level", 2),
  { type: "ready", input: "supporter", thresholds: null },
];

/** Plays the inputs, and then lets the page die. Gives the record, and what each input led to. */
function play([reach, since], inputs) {
  const sitting = reach();
  const trail = [...inputs, { type: "stop", reason: "interrupted" }].map((input, index) => {
    const naming = input.type === "command" && {
      id: simulatedPlaySessionId(index),
      presentation: sitting.view().cue?.number ?? null,
    };
    sitting.send(since + 500 * (index + 1), { ...input, ...naming });
    return [sitting.view().phase, sitting.summary().concern];
  });
  return { events: sitting.events, trail };
}

const PAIRS = INPUTS.flatMap((first) => INPUTS.map((second) => [first, second]));
const SCRIPTS = [...PAIRS, ...PAIRS.map((pair) => [{ type: "incident_opened" }, ...pair])];
const eventful = PLACES.flatMap((place) => SCRIPTS.map((script) => play(place, script)));

const whole = [
  walk({ stepMs: 1_500, spread: 0.3, leftFactor: 1.5, losses: 0.1 }, { startLevel: 4, seed: 7 }),
  walk({ stepMs: 1_500 }, { form: "twenty_steps" }),
  ...MOVEMENT_INPUTS.map((input) => walk({ stepMs: 1_300, input })),
].map((events) => ({ events, trail: [] }));

const digestOf = (value) => sha256Hex(utf8ToBytes(canonicalJson(value))).slice(0, 16);

it("plays, pauses, stops and takes reports alike for as long as the rules keep their version", () => {
  const outcomes = [...whole, ...eventful].map(({ events, trail }) => {
    const summary = spaceWalking.summarise(events);
    const progress = spaceWalking.advance(spaceWalking.initialProgress, summary);
    return digestOf([events, trail, verdictOn(summary), progress]);
  });
  expect(digestOf(outcomes)).toBe(GOLDEN[spaceWalking.rulesVersion]);
});

it("covers every ending, concern, pause and change to a report", () => {
  const summaries = eventful.map(({ events }) => spaceWalking.summarise(events));
  const seen = (pick) => new Set(summaries.flatMap((summary) => pick(summary) || []));
  expect(seen(({ stopReason }) => stopReason)).toEqual(new Set(STOP_REASONS));
  expect(seen(({ concern }) => concern)).toEqual(new Set(CONCERNS));
  expect(seen(({ pauses }) => PAUSE_CAUSES.filter((cause) => pauses?.[cause]))).toEqual(
    new Set(PAUSE_CAUSES),
  );
  expect(seen(({ ratedByAdult }) => ratedByAdult)).toEqual(new Set(RATING_TIMES));
  expect(seen(({ reports }) => reports?.withdrawn)).toEqual(new Set([1]));
});

it("records eventful play that passes its schemas and replays exactly", () => {
  for (const { events } of eventful.filter((_, index) => index % 37 === 0)) {
    for (const event of events) {
      contract.event.parse(event);
      for (const input of event.inputs) contract.input.parse(input);
    }
    expect(replay(spaceWalking, headerFor(OPTIONS), null, events)).toEqual(events);
  }
});
