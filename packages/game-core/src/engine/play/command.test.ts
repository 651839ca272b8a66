import { describe, expect, it } from "vitest";
import { concepts } from "../../activities/concepts";
import { setTherapy } from "../../activities/set/rules";
import { headerWith } from "../../activities/set/testing/rounds";
import { INITIAL_PROGRESS, reportOn } from "../../activities/space-walking/progress";
import { spaceWalking } from "../../activities/space-walking/rules";
import { headerFor } from "../../activities/space-walking/testing/round";
import { prepare } from "../../kits/language/testing/play";
import { findActivity } from "../../schemas";
import { derivedId } from "../derived-id";
import { logEntryOf } from "./live";
import { liveFrameSchema } from "./live-schema";
import { commandRun, offersOf, replay, startRun, stepRun } from "./run";

const CLINICIAN = derivedId("a clinician");

/** Any activity, driven by hand with a clinician at a distance. */
function supervise(activity, header, content, ...opening) {
  let run = startRun(activity, header, content);
  let [at, given] = [0, 0];
  const events = [];
  const keep = (next) => {
    run = next.run;
    events.push(...next.events);
    return next.outcome;
  };
  const send = (input) => keep(stepRun(activity, run, { ...input, at, wall: at }));
  const presentation = () => activity.supervision.trial(run.state)?.presentation ?? null;
  function tick() {
    at = activity.nextDeadline(run.state);
    send({ type: "tick" });
  }
  opening.forEach(send);
  return {
    events,
    send,
    tick,
    presentation,
    wait(ms) {
      at += ms;
    },
    settle() {
      while (presentation() === null) tick();
    },
    order(name, chosen = [], sent = {}) {
      const command = { id: derivedId(`${given++}`), presentation: presentation(), ...sent };
      const order = { name, chosen };
      return keep(
        commandRun(activity, run, {
          type: "command",
          by: CLINICIAN,
          order,
          at,
          wall: at,
          ...command,
        }),
      );
    },
    offer: (name) =>
      offersOf(activity, run.state, { at, wall: at }).find((one) => one.name === name),
    view: () => activity.view(run.state, "supervisor"),
    last: (kind) => events.findLast((event) => event.kind === kind),
    summary: () => activity.summarise(events),
    replayed: () => replay(activity, header, content, JSON.parse(JSON.stringify(events))),
  };
}

function concept(options) {
  const { start, content } = prepare(options);
  const play = supervise(concepts, start, content, { type: "begin", mode: "switch" });
  function answer() {
    const { presentation, targetIndex: index } = play.view().trial;
    play.send({ type: "select", index, presentation, mode: "switch" });
    play.settle();
    return play.last("trial").payload;
  }
  return { ...play, answer };
}

const set = (settings = {}) =>
  supervise(setTherapy, headerWith(settings), null, { type: "begin", mode: "switch" });

function walk(beforeSetUp = (_play) => {}) {
  const header = headerFor({ promotionRounds: 1, promotionSteps: [1, 1, 1] });
  const play = supervise(spaceWalking, header, null, { type: "begin" });
  beforeSetUp(play);
  for (const type of ["space_cleared", "adult_present"]) play.send({ type });
  play.send({ type: "rate", rating: 0 });
  play.send({ type: "ready", input: "camera", thresholds: null });
  play.settle();
  function finish() {
    while (play.view().phase === "round") {
      play.order("confirm");
      play.wait(5_000);
      play.send({ type: "tick" });
    }
    play.send({ type: "rate", rating: 0 });
    return play.summary();
  }
  return { ...play, header, finish };
}

describe.each([
  [concepts, concept, (play) => ["observe", [play.view().trial.targetIndex]]],
  [setTherapy, set, (play) => ["observe", [...play.view().puzzle.answer]]],
  [spaceWalking, walk, () => ["confirm", []]],
])("supervising $key", (activity, open, observation) => {
  it("never lets a late response land on the next trial, but pauses however late", () => {
    const play = open();
    const seen = { presentation: play.presentation() };
    expect(play.order(...observation(play))).toBe("done");
    play.settle();
    const before = play.events.length;
    expect(play.order(...observation(play), seen)).toBe("late");
    expect(play.events).toHaveLength(before);
    expect(play.order("pause", [], seen)).toBe("done");
    expect(play.order("pause")).toBe("ignored");
    expect(play.order("resume", [], seen)).toBe("done");
  });

  it("acts once on a repeated id, and ignores what is not on offer", () => {
    const play = open();
    const id = derivedId("twice");
    play.order("pause", [], { id });
    play.order("resume");
    expect(play.order("pause", [], { id })).toBe("done");
    expect(play.offer("resume")).toBeUndefined();
    for (const order of [["level", [99]], ["level", []], ["fly"], ["constructor"]]) {
      expect(play.order(...order)).toBe("ignored");
    }
    expect(play.events.filter(({ kind }) => kind === "command")).toHaveLength(2);
  });

  it("records valid overrides before the stop, which replay exactly and can be logged", () => {
    const play = open();
    play.order(...observation(play));
    play.settle();
    const level = play.offer("level").current === 2 ? 3 : 2;
    expect(play.order("level", [level])).toBe("done");
    play.order("distress");
    expect(play.last("command").payload).toMatchObject({
      by: CLINICIAN,
      order: { name: "distress" },
    });
    expect(play.events.at(-1).kind).toBe("stop");
    expect(play.summary()).toMatchObject({ stopReason: "distress", trials: 1 });
    expect(play.order("stop")).toBe("ignored");
    expect(play.replayed()).toEqual(play.events);

    const contract = findActivity(activity.key);
    for (const event of play.events) {
      expect(contract.event.safeParse(event).error).toBeUndefined();
      expect(contract.input.array().safeParse(event.inputs).error).toBeUndefined();
    }
    const log = play.events.flatMap((event) => logEntryOf(activity, event) ?? []);
    expect(liveFrameSchema.shape.log.parse(log)).toEqual(log);
  });
});

describe("a concept game", () => {
  it("flags only the trials that a clinician prompted or answered", () => {
    const play = concept();
    play.order("next_prompt");
    expect(play.answer()).toMatchObject({ prompt_level: "visual_cue", clinician_override: true });
    play.order("prompt", ["gesture"]);
    expect(play.order("prompt", ["natural_cue"])).toBe("ignored");
    expect(play.answer()).toMatchObject({ prompt_level: "gesture", clinician_override: true });
    expect(play.answer()).toMatchObject({ prompt_level: "independent", clinician_override: false });
    play.order("observe", ["no_response"]);
    const entry = { response_mode: "observed", clinician_override: true };
    expect(play.last("trial").payload).toMatchObject(entry);
    play.order("undo", [...play.offer("undo").choices]);
    play.order("stop");
    expect(play.summary()).toMatchObject({ trials: 3, stopReason: "clinician_stop" });
    expect(play.last("stop").payload.response_mode).toBe("switch");
  });

  it("refuses a prompt once the response window is over, though its timer has not fired", () => {
    const play = concept({ responseWindowMs: 2_000 });
    play.wait(2_000);
    expect(play.order("next_prompt")).toBe("late");
  });

  it("deals every field size on offer, and counts each apart", () => {
    const play = concept({ trials: 20, level: 1 });
    for (const size of [4, 1, 3, 2]) {
      expect(play.order("field_size", [size])).toBe("done");
      play.settle();
      for (const trial of [play.answer(), play.answer()]) {
        expect([trial.choice_asset_keys.length, trial.clinician_override]).toEqual([size, true]);
      }
    }
    const blocks = play
      .summary()
      .teaching.map((one) => [one.condition.fieldSize, one.firstAttempts]);
    expect(blocks).toEqual([4, 1, 3, 2].map((size) => [size, 2]));
    play.order("field_size", ["by_level"]);
    play.settle();
    expect(play.answer().clinician_override).toBe(false);
    expect(concept({ template: "probe" }).offer("field_size")).toBeUndefined();
  });

  it("resumes at a level chosen live", () => {
    const play = concept({ level: 1 });
    play.order("level", [4]);
    expect(play.summary()).toMatchObject({ levelAfter: 4, liveLevels: [{ from: 1, to: 4 }] });
  });
});

it("counts a clinician's SET hint and claim apart from the learner's own", () => {
  const play = set({ hints: "off", startingRung: 1 });
  play.order("level", [7]);
  play.order("hint");
  expect(play.order("observe", [0, 0, 0])).toBe("ignored");
  play.order("observe", [...play.view().puzzle.answer]);
  const { blocks, rungChanges, footing } = play.summary();
  expect(blocks.at(-1)).toMatchObject({ condition: { inputMethod: "observed" }, hinted: 1 });
  expect([rungChanges[0].reason, footing.rung]).toEqual(["live", 7]);
});

describe("Space Walking", () => {
  it("never passes a confirmed step as the camera's, or counts one while the clock stands", () => {
    const play = walk();
    play.order("repeat_cue");
    expect(play.view().repeats).toBe(1);
    play.order("confirm");
    expect(play.last("step").payload).toMatchObject({ input: "supporter", unbroken: false });
    play.send({ type: "lost", agoMs: 0 });
    expect(play.order("confirm")).toBe("ignored");
  });

  it("lets the device hold a resumed countdown, which counts as no loss and can be paused", () => {
    const play = walk();
    play.order("pause");
    play.order("resume");
    play.send({ type: "lost", agoMs: 0 });
    play.wait(20_000);
    play.send({ type: "tick" });
    expect(play.view()).toMatchObject({ phase: "countdown", countdownEnds: null });
    expect(play.offer("pause")).toBeDefined();
    play.send({ type: "found" });
    play.settle();
    expect(play.view().phase).toBe("round");
    play.order("stop");
    expect(play.summary().tracking).toMatchObject({ losses: 0, lostMs: 0 });
  });

  it.each([
    [
      "before set-up is this round's",
      true,
      { level: 3, clockMs: 180_000, resumes: 4, promotedTo: 4 },
    ],
    [
      "mid-round waits for the next",
      false,
      { level: 1, clockMs: 60_000, resumes: 3, promotedTo: null },
    ],
  ])("a level chosen %s", (_when, early, expected) => {
    const play = walk((opened) => early && opened.order("level", [3]));
    if (!early) play.order("level", [3]);
    const summary = play.finish();
    const progress = spaceWalking.advance(INITIAL_PROGRESS, summary);
    const { promotedTo } = reportOn(summary, { ...play.header, justTrying: false });
    const { plan, clockMs } = summary;
    expect({ level: plan.level, clockMs, resumes: progress.level, promotedTo }).toEqual(expected);
    expect(spaceWalking.advance(progress, summary)).toEqual(progress);
  });
});
