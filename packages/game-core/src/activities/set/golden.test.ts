import { utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, it } from "vitest";
import { canonicalJson } from "../../engine/canonical-json";
import { sha256Hex } from "../../engine/content/release";
import { replay } from "../../engine/play/run";
import { simulatePlay } from "../../engine/play/simulate";
import { STOP_REASONS } from "../../engine/vocabulary";
import { setContract } from "./contract";
import { setTherapy } from "./rules";
import { SET_ABILITIES, setLearner } from "./simulated-learners";
import { headerWith, TestRound } from "./testing/rounds";

/** When the rules change, raise `rulesVersion` and add a line. Never edit one that has shipped. */
const GOLDEN = {
  1: "7222534d9852426791913eb411a50a76249f7965f4d92363b2400555f0a2612c",
  2: "6f29a6201539b703dd515dfe56a9fe1022d5eb31c67e3840fed677571e4fda00",
};

const PRESSED = { opponent: "hard", penalty: "time", hints: "offered", hintDelayMs: 4_000 };
const ASSESSMENT = { goal: { level: 4, assessment: true } };

function simulated(ability, settings) {
  const header = headerWith({ sets: 50, ...settings });
  const learner = setLearner(() => ability);
  return { header, events: [...simulatePlay(setTherapy, header, null, learner)] };
}

const prompt = (round, level) =>
  round.send({ type: "prompt", level, presentation: round.puzzle.presentation });

function pause(round) {
  round.send({ type: "pause" }, 300);
  round.send({ type: "resume" }, 60_000);
}

/** Each leaves a round in another phase. */
const MOMENTS = [
  (round) => round.press("hint", 700),
  (round) => round.send({ type: "pause" }, 700),
  (round) => round.claim(true),
  (round) => {
    round.claim(false);
    round.press("continue", 1_000);
  },
];

const stopped = STOP_REASONS.filter((reason) => reason !== "completed").flatMap((reason) =>
  MOMENTS.map((reach) => {
    const round = new TestRound({ startingRung: 4, penalty: "time" }).play("ih");
    reach(round);
    round.send({ type: "stop", reason }, 900);
    return round;
  }),
);

function paused() {
  const round = new TestRound({ ...PRESSED, startingRung: 6, timeLimitMs: 60_000 });
  while (round.view.phase !== "ended") {
    pause(round);
    round.waitForDeadline();
  }
  return round;
}

function supported(settings) {
  const round = new TestRound({ startingRung: 4, sets: 8, ...settings }).play("iiii");
  round.claim(true, "pointing");
  round.waitForDeadline();
  round.send({ type: "undo" }, 500);
  round.claim(true);
  round.waitForDeadline();
  round.select(round.puzzle.answer[0], "sign");
  round.claim(false);
  round.send({ type: "undo" }, 500);
  prompt(round, "verbal_cue");
  round.play("i");
  round.send({ type: "override", level: 2 }, 500);
  round.play("h");
  round.claim(true, "speech");
  round.waitForDeadline();
  return round;
}

function supervised(settings, ending) {
  const round = new TestRound({ startingRung: 4, ...settings });
  for (const name of ["hint", "pause", "resume"]) round.order(name);
  round.order("prompt", "gesture");
  round.order("observe", ...round.puzzle.answer);
  round.order("undo", round.puzzle.presentation);
  round.order("level", 7);
  round.order("hint");
  round.order("observe", ...round.puzzle.answer);
  round.order(ending);
  return round;
}

const ROUNDS = [
  ...Object.values(SET_ABILITIES).map((ability) => simulated(ability)),
  simulated(SET_ABILITIES.developing, { ...PRESSED, startingRung: 6, timeLimitMs: 300_000 }),
  simulated(SET_ABILITIES.developing, { ...PRESSED, ...ASSESSMENT }),
  ...stopped,
  paused(),
  supported({}),
  supported(ASSESSMENT),
  supervised({}, "distress"),
  supervised(ASSESSMENT, "stop"),
];

it("plays as this version of the rules always has", () => {
  const played = ROUNDS.map(({ events }) => events);
  expect(sha256Hex(utf8ToBytes(canonicalJson(played)))).toBe(GOLDEN[setTherapy.rulesVersion]);
});

it("covers every event, ending, change of rung and order", () => {
  const events = ROUNDS.flatMap((round) => round.events);
  const seen = (kind, read) =>
    new Set(events.filter((event) => event.kind === kind).map(({ payload }) => read(payload)));
  expect(new Set(events.map(({ kind }) => kind)).size).toBe(setContract.event.options.length);
  expect(seen("stop", ({ reason }) => reason)).toEqual(new Set(STOP_REASONS));
  expect(seen("rung_change", ({ reason }) => reason)).toEqual(
    new Set(["mastered", "struggling", "distress", "clinician", "live"]),
  );
  expect(seen("command", ({ order }) => order.name)).toEqual(
    new Set("hint pause resume prompt observe undo level distress stop".split(" ")),
  );
  expect(seen("claim", ({ prompt }) => prompt)).toEqual(
    new Set([undefined, "gesture", "verbal_cue", "full_model"]),
  );
});

it("stores each of these rounds in a form that is accepted, and that replays exactly", () => {
  for (const { header, events } of ROUNDS) {
    const stored = JSON.parse(JSON.stringify(events));
    for (const event of stored) setContract.event.parse(event);
    for (const input of stored.flatMap(({ inputs }) => inputs)) {
      if (input.type !== "command") setContract.input.parse(input);
    }
    expect(events.at(-1).kind).toBe("stop");
    expect(replay(setTherapy, header, null, stored)).toEqual(events);
  }
});
