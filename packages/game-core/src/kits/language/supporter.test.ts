import { describe, expect, it } from "vitest";
import { replay } from "../../engine/play/run";
import { conceptEventSchema } from "./schemas";
import { begun, rules } from "./testing/play";

const point = (sitting, right) => {
  sitting.choose(right, 1_000, "pointing");
  sitting.settle();
};

describe("undo", () => {
  it("appends a correction, and the same cards come back to be entered again", () => {
    const sitting = begun();
    point(sitting, false);
    const [mistake] = structuredClone(sitting.events);
    sitting.send({ type: "undo" });
    point(sitting, true);

    expect(sitting.events.map((event) => event.kind)).toEqual(["trial", "correction", "trial"]);
    expect(sitting.events[0]).toEqual(mistake);
    expect(sitting.events[2].payload).toMatchObject({
      choice_asset_keys: mistake.payload.choice_asset_keys,
      attempt: 1,
      prompt_level: "independent",
      latency_ms: null,
    });
    expect(sitting.summary()).toMatchObject({
      trials: 1,
      teaching: [{ independent: 1, wrong: 0 }],
    });
    for (const event of sitting.events) conceptEventSchema.parse(event);
    expect(replay(rules, sitting.start, sitting.content, sitting.events)).toEqual(sitting.events);
  });

  it("takes back the rise in level that the entry caused", () => {
    const sitting = begun();
    for (let trial = 0; trial < 3; trial++) point(sitting, true);
    expect(sitting.view().level).toBe(3);
    sitting.send({ type: "undo" });
    expect(sitting.view()).toMatchObject({ level: 2, trialsDone: 2 });
    expect(sitting.summary()).toMatchObject({ levelAfter: 2, trials: 2 });
  });

  it("works once, and never on what the learner did themselves", () => {
    const sitting = begun();
    sitting.answer("W");
    expect(sitting.send({ type: "undo" })).toEqual([]);
    point(sitting, true);
    expect(sitting.send({ type: "undo" })).toHaveLength(1);
    expect(sitting.send({ type: "undo" })).toEqual([]);
  });

  it("does not call a touch independent once feedback has shown the answer", () => {
    const sitting = begun();
    point(sitting, true);
    sitting.send({ type: "undo" });
    expect(sitting.choose(true)[0].payload.prompt_level).toBe("visual_cue");
  });

  it("is still possible for some seconds after the last trial", () => {
    const sitting = begun({ trials: 1 });
    sitting.choose(true, 1_000, "pointing");
    sitting.send({ type: "tick" }, 3_000);
    expect(sitting.view().canUndo).toBe(true);
  });
});

describe("an observation", () => {
  const observe = (sitting, response) =>
    sitting.send({ type: "observe", response, mode: "observed", presentation: 1 });

  it("of no response is not an error", () => {
    const [{ payload }] = observe(begun(), "no_response");
    expect(payload).toMatchObject({ raw_response: "no_response", correct: null });
  });

  it("of another request is communication in Use, and means nothing elsewhere", () => {
    const sitting = begun({ template: "natural_routine" });
    conceptEventSchema.parse(observe(sitting, "other_request")[0]);
    expect(sitting.summary().use).toMatchObject([{ act: "asked_for_other" }]);
    expect(observe(begun(), "other_request")).toEqual([]);
  });
});

describe("the instruction's form", () => {
  it("is recorded as written while the device cannot speak, and play goes on", () => {
    const sitting = begun({ trials: 2 });
    sitting.answer("R");
    sitting.send({ type: "voice", available: false });
    sitting.answer("R");
    const { teaching, stopReason } = sitting.summary();
    expect(teaching.map((block) => block.condition.instructionForm)).toEqual(["spoken", "written"]);
    expect(stopReason).toBe("completed");
  });

  it("is matching when the learner answers with the same symbol", () => {
    const sitting = begun({ template: "single_choice", instructionForm: "symbol" });
    sitting.choose(true, 1_000, "aac");
    expect(sitting.summary()).toMatchObject({
      teaching: [{ condition: { task: "matching" } }],
      nodes: [],
    });
  });

  it("can be a symbol, which is not matching", () => {
    const sitting = begun({ template: "single_choice", instructionForm: "symbol" });
    expect(sitting.trial()).toMatchObject({ symbol: "oak_symbol", reference: null });
    sitting.answer("R");
    expect(sitting.summary().teaching[0].condition.task).toBe("identifying");
  });
});
