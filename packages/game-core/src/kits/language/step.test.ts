import { describe, expect, it } from "vitest";
import { endingIfInterrupted } from "../../engine/play/run";
import { conceptEventSchema } from "./schemas";
import { begun, rules, sit } from "./testing/play";

const CONTRACT =
  `schema_version session_id session_seed concept_key node_key game_key language stimulus_asset_key
  choice_asset_keys target_index response_mode raw_response correct prompt_level attempt latency_ms
  difficulty clinician_override stop_reason timestamp_utc`.split(/\s+/);

const column = (sitting, key) =>
  sitting.events.filter((event) => event.kind === "trial").map((event) => event.payload[key]);

describe("a trial", () => {
  it("records exactly the contract's 20 keys, as does the stop", () => {
    const sitting = begun({ trials: 1 });
    sitting.answer("R");
    expect(sitting.events.map((event) => event.kind)).toEqual(["trial", "stop"]);
    for (const event of sitting.events) expect(Object.keys(event.payload)).toEqual(CONTRACT);
  });

  it("has no room for a name", () => {
    const [event] = begun().choose(true);
    const withPayload = (change) => ({ ...event, payload: { ...event.payload, ...change } });
    expect(conceptEventSchema.safeParse(event).success).toBe(true);
    expect(conceptEventSchema.safeParse(withPayload({ name: "Ash" })).success).toBe(false);
    expect(conceptEventSchema.safeParse(withPayload({ node_key: "Ash Lee" })).success).toBe(false);
  });

  it("waits without limit by default", () => {
    const sitting = begun();
    expect(rules.nextDeadline(sitting.run().state)).toBeNull();
    expect(sitting.choose(true, 3_600_000)[0].payload.latency_ms).toBe(3_600_000);
  });

  it("locks the cards after one choice, and highlights it for at least 800 ms", () => {
    const sitting = begun();
    sitting.choose(true);
    expect(sitting.choose(false, 100)).toEqual([]);
    sitting.send({ type: "tick" }, 700);
    expect(sitting.trial().feedback).toMatchObject({ kind: "correct" });
  });

  it("ignores a choice meant for the trial before, and a card that is not there", () => {
    const sitting = begun();
    const { presentation } = sitting.trial();
    sitting.answer("R");
    const select = { type: "select", mode: "touch" };
    expect(sitting.send({ ...select, index: 0, presentation })).toEqual([]);
    expect(sitting.send({ ...select, index: 2, presentation: presentation + 1 })).toEqual([]);
    expect(sitting.send({ type: "refuse", mode: "touch", presentation: presentation + 1 })).toEqual(
      [],
    );
  });

  it("records a timeout as no response, never as wrong", () => {
    const [{ payload }] = begun({ responseWindowMs: 5_000 }).awaitDeadline();
    expect(payload).toMatchObject({ raw_response: "no_response", correct: null, latency_ms: null });
  });

  it("keeps to the response window when the timer is late", () => {
    const [{ payload }] = begun({ responseWindowMs: 5_000 }).choose(true, 5_001);
    expect(payload.raw_response).toBe("no_response");
  });

  it("counts a pause toward neither latency nor the response window", () => {
    const sitting = begun({ responseWindowMs: 5_000 });
    sitting.send({ type: "pause" }, 1_000);
    expect(sitting.choose(true, 30_000)).toEqual([]);
    expect(sitting.send({ type: "tick" })).toEqual([]);
    sitting.send({ type: "resume" }, 30_000);
    expect(sitting.choose(true, 500)[0].payload).toMatchObject({
      correct: true,
      latency_ms: 1_500,
    });
  });

  it("hides the answer from the learner's view", () => {
    expect(rules.view(begun().run().state, "learner").trial.targetIndex).toBeNull();
  });
});

describe("prompts", () => {
  it("rise from least to most over retries of the same cards, then move on", () => {
    const sitting = begun();
    sitting.answer("WWWW R");
    expect(column(sitting, "attempt")).toEqual([1, 2, 3, 4, 1]);
    expect(column(sitting, "prompt_level")).toEqual([
      "independent",
      "visual_cue",
      "gesture",
      "full_model",
      "independent",
    ]);
    expect(new Set(column(sitting, "choice_asset_keys").slice(0, 4).map(String)).size).toBe(1);
  });

  it("go on from the supporter's own prompt", () => {
    const sitting = begun();
    sitting.send({ type: "prompt", level: "verbal_cue", presentation: 1 });
    sitting.answer("WR");
    expect(column(sitting, "prompt_level")).toEqual(["verbal_cue", "full_model"]);
  });

  it("cannot be unrecorded once the screen has shown one", () => {
    const sitting = begun();
    sitting.send({ type: "hint", presentation: 1 });
    sitting.send({ type: "prompt", level: "independent", presentation: 1 });
    expect(sitting.choose(true)[0].payload.prompt_level).toBe("visual_cue");
  });

  it("do not include replaying the instruction", () => {
    const sitting = begun();
    sitting.send({ type: "replay", presentation: 1 });
    const [{ payload, detail }] = sitting.choose(true);
    expect([payload.prompt_level, detail.replays]).toEqual(["independent", 1]);
  });
});

describe("the level", () => {
  it.each([
    ["rises after three independent right answers", 2, "RRR", 3],
    ["does not rise after two", 2, "RR WR R", 2],
    ["never rises on prompted answers", 2, "PPPPPP", 2],
    ["holds as prompts come to be needed", 2, "RRP RRP", 2],
    ["falls after two wrong first attempts", 4, "WR WR", 3],
    ["falls after two timeouts", 4, "TR TR", 3],
    ["falls after a timeout and an error", 4, "TR WR", 3],
    ["takes one trial's retries as one error", 4, "WWWW R", 4],
    ["stops at the bottom", 1, "WR WR", 1],
    ["stops at the top", 5, "RRR", 5],
  ])("%s", (_name, level, answers, after) => {
    const sitting = begun({ level, responseWindowMs: 5_000 });
    sitting.answer(answers);
    expect(sitting.view().level).toBe(after);
  });

  it("starts from the game's own", () => {
    expect(sit({ template: "single_choice" }).view().level).toBe(1);
    expect(sit({ template: "discrimination" }).view().level).toBe(2);
    expect(sit({ template: "probe", level: 1 }).view().level).toBe(3);
  });

  it("does not rise in errorless play", () => {
    const sitting = begun({ fieldSize: 1 });
    sitting.answer("RRRRRR");
    expect([sitting.view().level, sitting.summary().levelAfter]).toEqual([2, null]);
  });

  it("falls on distress", () => {
    const sitting = begun({ level: 4 });
    sitting.send({ type: "stop", reason: "distress" });
    expect(sitting.summary().levelAfter).toBe(3);
  });

  it("changes at once on an override, which is in the record", () => {
    const sitting = begun();
    const [override] = sitting.send({ type: "override", level: 5 });
    expect(override).toMatchObject({ payload: { levelBefore: 2 }, detail: { levelAfter: 5 } });
    expect(sitting.view().trial).toBeNull();
    sitting.settle();
    const [{ payload, detail }] = sitting.choose(true);
    expect(payload).toMatchObject({ difficulty: 5, clinician_override: true });
    expect([payload.choice_asset_keys.length, detail.trial]).toEqual([4, 1]);
  });
});

describe("Stop", () => {
  const PHASES = {
    ready: () => {},
    awaiting: (sitting) => sitting.begin(),
    feedback: (sitting) => [sitting.begin(), sitting.choose(true)],
    between: (sitting) => [sitting.begin(), sitting.choose(false), sitting.awaitDeadline()],
  };

  describe.each([false, true])("when paused is %s", (paused) => {
    it.each(Object.keys(PHASES))("writes one final event in the %s phase", (phase) => {
      const sitting = sit();
      PHASES[phase](sitting);
      if (paused) sitting.send({ type: "pause" });
      expect(sitting.view()).toMatchObject({ phase, paused });

      const [stop, ...more] = sitting.send({ type: "stop", reason: "learner_stop" });
      expect(stop.payload).toMatchObject({ stop_reason: "learner_stop", correct: null });
      expect(more).toEqual([]);
      expect(sitting.send({ type: "stop", reason: "fatigue" })).toEqual([]);
      expect(rules.nextDeadline(sitting.run().state)).toBeNull();
    });
  });

  it("is ready in advance for a page that dies, until play has ended", () => {
    const sitting = begun({ trials: 2 });
    const ending = () => endingIfInterrupted(rules, sitting.run(), { at: 0, wall: 0 });
    sitting.answer("R");
    expect(ending()).toMatchObject([{ seq: 1, payload: { stop_reason: "interrupted" } }]);
    sitting.answer("R");
    expect(ending()).toEqual([]);
  });
});

describe("Use", () => {
  const use = () => begun({ template: "natural_routine" });

  it("walks through the routine, each step with its scene and learning node", () => {
    const sitting = use();
    sitting.answer("RRR");
    expect(column(sitting, "node_key")).toEqual(["choose", "request", "choose"]);
    expect(sitting.events[1].detail.scene).toBe("oak_scene_request");
  });

  it("honours a request for the other thing, and does not score it", () => {
    const sitting = use();
    expect(sitting.choose(false)[0].payload.correct).toBeNull();
    expect(sitting.trial().feedback).toMatchObject({ kind: "given", messageKey: "saw.use.given" });
    sitting.settle();
    expect(sitting.trial().attempt).toBe(1);
  });

  it("honours a refusal", () => {
    const [{ payload }] = use().send({ type: "refuse", mode: "sign", presentation: 1 });
    expect(payload).toMatchObject({
      raw_response: "refused",
      correct: null,
      response_mode: "sign",
    });
  });
});

describe("a probe", () => {
  it("gives the same feedback for right and wrong, and no prompt or retry", () => {
    const [right, wrong] = [true, false].map((answer) => {
      const sitting = begun({ template: "probe" });
      sitting.send({ type: "hint", presentation: 1 });
      sitting.choose(answer);
      const { feedback, cue } = sitting.trial();
      const shownUntil = rules.nextDeadline(sitting.run().state);
      sitting.settle();
      return { ...feedback, response: null, cue, shownUntil, next: sitting.trial().attempt };
    });
    expect(wrong).toEqual(right);
    expect(right).toMatchObject({ kind: "neutral", cue: null, next: 1 });
  });
});
