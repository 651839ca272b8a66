import { describe, expect, it } from "vitest";
import { concepts } from "./rules";
import { accuracyOf } from "./tally";
import { begun } from "./testing/sitting";

describe("a summary", () => {
  it("takes accuracy over first attempts, timeouts included", () => {
    const sitting = begun({ responseWindowMs: 5_000 });
    sitting.answer("R WR R TR P WWWW R TTTT");
    const { trials, teaching } = sitting.summary();
    expect(trials).toBe(8);
    expect(teaching).toMatchObject([
      { firstAttempts: 8, independent: 3, prompted: 1, wrong: 2, noResponse: 2, rightOnRetry: 2 },
    ]);
    expect(accuracyOf(teaching[0], 2)).toEqual({
      independentAccuracy: 3 / 8,
      promptedAccuracy: 3 / 8,
      chance: 0.5,
    });
  });

  it("keeps levels, and input methods, apart", () => {
    const sitting = begun();
    sitting.answer("RRR R");
    const { presentation, targetIndex } = sitting.trial();
    sitting.send({ type: "select", index: targetIndex, mode: "pointing", presentation });
    expect(sitting.summary().teaching).toMatchObject([
      { firstAttempts: 3, condition: { level: 2, fieldSize: 2, inputMethod: "direct" } },
      { firstAttempts: 1, condition: { level: 3, fieldSize: 3, inputMethod: "direct" } },
      { firstAttempts: 1, condition: { level: 3, fieldSize: 3, inputMethod: "observed" } },
    ]);
  });

  it("knows which level was played last, when play came back to one", () => {
    const sitting = begun();
    sitting.answer("RRR WR WR R");
    expect(sitting.summary().teaching).toMatchObject([
      { condition: { level: 2 }, lastTrial: 6 },
      { condition: { level: 3 }, lastTrial: 5 },
    ]);
  });

  it("reports Find with a picture cue as matching, which exercises no word node", () => {
    const sitting = begun({ template: "single_choice", instructionForm: "picture" });
    sitting.answer("R");
    expect(sitting.summary()).toMatchObject({
      teaching: [{ condition: { task: "matching" } }],
      nodes: [],
    });
  });

  it("keeps probes out of teaching, and remembers one left unanswered", () => {
    const sitting = begun({ template: "probe" });
    sitting.answer("W");
    sitting.send({ type: "stop", reason: "learner_stop" });
    expect(sitting.summary()).toMatchObject({
      teaching: [],
      levelAfter: null,
      probes: [{ assetKey: "oak_unfamiliar", answer: { outcome: "wrong" } }, { answer: null }],
    });
  });

  it("reports Use as acts, never as accuracy", () => {
    const sitting = begun({ template: "natural_routine", responseWindowMs: 5_000 });
    sitting.answer("RWT");
    const { teaching, use } = sitting.summary();
    expect(teaching).toEqual([]);
    expect(use.map((row) => row.act)).toEqual([
      "asked_for_target",
      "asked_for_other",
      "no_response",
    ]);
  });

  it("counts the trials of a play session whose ending never came", () => {
    const sitting = begun();
    sitting.answer("RRR");
    expect(sitting.summary()).toMatchObject({ stopReason: null, trials: 3, levelAfter: 3 });
  });
});

describe("progress", () => {
  it("is not moved by opening a game and leaving it", () => {
    const sitting = begun({ level: 5 });
    sitting.send({ type: "stop", reason: "learner_stop" });
    expect(concepts.advance({ level: 2, probed: [] }, sitting.summary()).level).toBe(2);
  });

  it.each(["discrimination", "probe"])("is the same when %s play is folded twice", (template) => {
    const sitting = begun({ template });
    sitting.answer("RRR");
    const once = concepts.advance(concepts.initialProgress, sitting.summary());
    expect(once).not.toEqual(concepts.initialProgress);
    expect(concepts.advance(once, sitting.summary())).toEqual(once);
  });
});
