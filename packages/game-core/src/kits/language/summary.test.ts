import { describe, expect, it } from "vitest";
import { ownPhotoKey } from "./briefs";
import { observe } from "./outcomes/observe";
import { ABILITIES } from "./simulated-learners";
import { addTallies } from "./summary";
import { TEMPLATE_NAMES } from "./templates";
import { releaseOf, testBrief, testLibrary } from "./testing/library";
import { begun, rules, simulate } from "./testing/play";

describe("a summary", () => {
  it("takes accuracy over first attempts, timeouts included", () => {
    const sitting = begun({ responseWindowMs: 5_000 });
    sitting.answer("R WR R TR P WWWW R TTTT");
    const { trials, teaching } = sitting.summary();
    expect(trials).toBe(8);
    expect(teaching).toMatchObject([
      { firstAttempts: 8, independent: 3, prompted: 1, wrong: 2, noResponse: 2, rightOnRetry: 2 },
    ]);
    const settings = { template: "single_choice", targets: ["milk"] };
    expect(observe({ settings, summary: sitting.summary() })).toMatchObject([
      { score: 3, base: 8, helped: 3, trials: 8, chance: 0.5 },
    ]);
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

  it("reports Find with a picture cue as matching, which shows no word node", () => {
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
    expect(rules.advance({ level: 2, probed: [] }, sitting.summary()).level).toBe(2);
  });

  it.each(["discrimination", "probe"])("is the same when %s play is folded twice", (template) => {
    const sitting = begun({ template });
    sitting.answer("RRR");
    const once = rules.advance(rules.initialProgress, sitting.summary());
    expect(once).not.toEqual(rules.initialProgress);
    expect(rules.advance(once, sitting.summary())).toEqual(once);
  });
});

describe("an aid", () => {
  const give = (sitting, aid) =>
    sitting.send({ type: "aid", aid, presentation: sitting.trial().presentation });
  const PLAIN = { task: "identifying", namedAloud: false, ownBoard: false, ownPhoto: false };

  it.each([
    ["namedAloud", "matching"],
    ["ownBoard", "identifying"],
  ])("keeps a trial with %s apart from the rest, as %s", (aid, task) => {
    const sitting = begun({ responseWindowMs: 5_000 });
    give(sitting, aid);
    sitting.answer("TR R");
    expect(sitting.events.map(({ detail }) => detail.aids)).toEqual([[aid], [aid], undefined]);
    expect(sitting.summary().teaching).toMatchObject([
      { firstAttempts: 1, noResponse: 1, condition: { ...PLAIN, [aid]: true, task } },
      { firstAttempts: 1, independent: 1, condition: PLAIN },
    ]);
  });

  it.each(["oak", "saw"])("is an own photograph of %s, as target or distractor", (key) => {
    const brief = testBrief(key);
    const asset_key = ownPhotoKey(key, 1);
    brief.exemplars.push({ ...brief.exemplars[0], asset_key, file: `images/${asset_key}.webp` });
    const library = [releaseOf(brief), ...testLibrary()];
    const { events, firsts } = simulate(ABILITIES.mastered, { library, trials: 100 });
    const shown = firsts.filter(({ payload }) => payload.choice_asset_keys.includes(asset_key));
    const blocks = rules.summarise(events).teaching.filter((one) => one.condition.ownPhoto);
    expect(shown.length).toBeGreaterThan(0);
    expect(addTallies(blocks).firstAttempts).toBe(shown.length);
  });

  it("is kept with a probe's answer and with an act in Use", () => {
    const [probe, use] = ["probe", "natural_routine"].map((template) => {
      const sitting = begun({ template });
      give(sitting, "namedAloud");
      sitting.answer("R");
      return sitting.summary();
    });
    expect(probe.probes[0].answer.condition).toMatchObject({ task: "matching", namedAloud: true });
    expect(use.use[0].aids.namedAloud).toBe(true);
  });
});

describe("a learning node", () => {
  function nodesAfter(node_key, options, play) {
    const brief = testBrief("oak");
    for (const asking of [...brief.games, ...brief.routine.steps]) asking.node_key = node_key;
    const library = [releaseOf(brief), ...testLibrary()];
    const sitting = begun({ library, responseWindowMs: 5_000, ...options });
    const { presentation } = sitting.trial();
    if (typeof play === "string") sitting.answer(play);
    else sitting.send({ ...play, presentation });
    return sitting.summary().nodes.map(({ nodeKey }) => nodeKey);
  }
  const use = { template: "natural_routine" };

  it.each([
    ["identify_familiar_object", { template: "single_choice" }],
    ["identify_familiar_object", { template: "discrimination" }],
    ["match_object_to_photo", { template: "image_match" }],
    ["recognize_familiar_object", { template: "probe" }],
    ["request_desired_object", use],
    ["a_clinics_own", { template: "single_choice" }],
  ])("%s is shown in %o only by the right card of several, unprompted", (node, options) => {
    expect(nodesAfter(node, options, "R")).toEqual([node]);
    for (const play of ["W", "T", "P"]) expect(nodesAfter(node, options, play)).toEqual([]);
    expect(nodesAfter(node, { ...options, fieldSize: 1 }, "R")).toEqual([]);
  });

  it("is not shown by a prompted retry", () => {
    expect(nodesAfter("identify_familiar_object", {}, "WR")).toEqual([]);
  });

  it("of choosing is shown by either card, but not by a refusal or a timeout", () => {
    expect(nodesAfter("make_choice", use, "W")).toEqual(["make_choice"]);
    expect(nodesAfter("make_choice", use, "T")).toEqual([]);
    expect(nodesAfter("make_choice", use, { type: "refuse", mode: "touch" })).toEqual([]);
  });

  it.each(["combine_request_object", "label_familiar_object", "match_object_to_object"])(
    "%s is not shown by choosing a card in any game",
    (node) => {
      for (const template of TEMPLATE_NAMES)
        expect(nodesAfter(node, { template }, "R")).toEqual([]);
    },
  );
});
