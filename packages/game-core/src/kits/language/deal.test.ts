import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replay } from "../../engine/play/run";
import { MAX_SEED } from "../../engine/random";
import { conceptEventSchema, conceptInputSchema } from "./schemas";
import { ABILITIES } from "./simulated-learners";
import { TEMPLATE_NAMES } from "./templates";
import { CATEGORIES, releaseOf, testBrief, testLibrary } from "./testing/library";
import { rules, simulate } from "./testing/play";

const UNEVEN = { silent: 0.1, waitsForPrompt: 0.1, rightAlone: 0.75, rightWithPrompt: 0.6 };
const TEACHING = ["single_choice", "image_match", "discrimination"];

const sittings = (fixed = {}) =>
  fc.record({
    seed: fc.integer({ min: 0, max: MAX_SEED }),
    template: fc.constantFrom(...TEMPLATE_NAMES),
    targets: fc.constantFrom(["oak"], ["oak", "saw"], ["oak", "elm", "saw"]),
    fieldSize: fc.constantFrom(null, 2, 3, 4),
    trials: fc.constant(40),
    responseWindowMs: fc.constant(10_000),
    ...fixed,
  });

const forAll = (arbitrary, check, ability = UNEVEN) =>
  fc.assert(
    fc.property(arbitrary, (options) => {
      check(simulate(ability, options), options);
    }),
    { seed: 20, numRuns: 120 },
  );

const threeInARow = (values) =>
  values.some((value, index) => value === values[index - 1] && value === values[index - 2]);

describe("in every seeded play session", () => {
  it("each trial has exactly one target, among distinct concepts", () =>
    forAll(sittings(), ({ trials }) => {
      for (const { payload, detail } of trials) {
        expect(new Set(detail.choiceConcepts).size).toBe(payload.choice_asset_keys.length);
        expect(detail.choiceConcepts.indexOf(payload.concept_key)).toBe(payload.target_index);
      }
    }));

  it.each([2, 3, 4])("each of %i positions gets its share, within 10 points", (fieldSize) =>
    forAll(sittings({ fieldSize: fc.constant(fieldSize) }), ({ firsts }) => {
      expect(firsts).toHaveLength(40);
      for (let position = 0; position < fieldSize; position++) {
        const share = firsts.filter(({ payload }) => payload.target_index === position).length / 40;
        expect(Math.abs(share - 1 / fieldSize)).toBeLessThan(0.1);
      }
    }),
  );

  it("no position comes three times in a row, even as the field changes", () =>
    forAll(sittings(), ({ firsts }) => {
      expect(threeInARow(firsts.map(({ payload }) => payload.target_index))).toBe(false);
    }));

  it("the seed and inputs replay it exactly, after a trip through JSON", () =>
    forAll(sittings(), ({ start, content, events }) => {
      const stored = JSON.parse(JSON.stringify({ start, content, events }));
      expect(replay(rules, stored.start, stored.content, stored.events)).toEqual(events);
    }));

  it("every event and input passes the server's schema", () =>
    forAll(sittings({ trials: fc.constant(8) }), ({ events }) => {
      for (const event of events) {
        conceptEventSchema.parse(event);
        for (const input of event.inputs) conceptInputSchema.parse(input);
      }
      expect(events.map((event) => event.seq)).toEqual(events.map((_, index) => index));
    }));

  it("the level rises only after three independent successes, and falls only after two misses", () =>
    forAll(sittings({ template: fc.constantFrom(...TEACHING) }), ({ firsts, start }) => {
      const top = rules.topLevel(start.settings);
      let atLevel = [];
      for (const [index, { payload }] of firsts.slice(0, -1).entries()) {
        atLevel.push(payload);
        const three = atLevel
          .slice(-3)
          .filter((p) => p.correct && p.prompt_level === "independent");
        const rises =
          three.length === 3 && new Set(three.map((p) => p.stimulus_asset_key)).size > 1;
        const falls = atLevel.slice(-2).filter((p) => !p.correct).length === 2;
        const next = Math.max(1, Math.min(top, payload.difficulty + Number(rises) - Number(falls)));
        expect(firsts[index + 1].payload.difficulty).toBe(next);
        if (rises || falls) atLevel = [];
      }
    }));

  it("teaching and Use never show an unfamiliar exemplar or a foil, and a probe nothing else", () =>
    forAll(sittings(), ({ trials }, { template }) => {
      for (const { payload, detail } of trials) {
        expect(detail.reference ?? "").not.toMatch(/unfamiliar|foil/);
        for (const [index, key] of payload.choice_asset_keys.entries()) {
          if (template !== "probe") expect(key).not.toMatch(/unfamiliar|foil/);
          else expect(key).toMatch(index === payload.target_index ? /unfamiliar/ : /foil/);
        }
      }
    }));

  it("all of a trial's pictures have a background, or none has", () =>
    forAll(sittings(), ({ trials }) => {
      for (const { payload } of trials) {
        expect(new Set(payload.choice_asset_keys.map((key) => /context/.test(key))).size).toBe(1);
      }
    }));
});

describe("Discriminate", () => {
  it("earns more cards, then its own category, then busy scenes", () => {
    const { firsts } = simulate(ABILITIES.mastered, { trials: 20 });
    const rows = firsts.map(({ payload, detail }) => [
      payload.difficulty,
      payload.choice_asset_keys.length,
      detail.choiceConcepts.filter((key) => CATEGORIES.tree.includes(key)).length - 1,
    ]);
    expect([0, 2, 3, 6, 9, 19].map((index) => rows[index])).toEqual([
      [2, 2, 0],
      [2, 2, 0],
      [3, 3, 0],
      [4, 3, 2],
      [5, 4, 3],
      [5, 4, 3],
    ]);
    const busy = firsts.filter(({ payload }) => /complex/.test(payload.stimulus_asset_key));
    expect(new Set(busy.map(({ payload }) => payload.difficulty))).toEqual(new Set([5]));
  });

  it("never offers a concept that can be seen in the target's picture", () => {
    const oak = testBrief("oak");
    for (const exemplar of oak.exemplars) exemplar.also_shows = ["saw"];
    const library = [releaseOf(oak), ...testLibrary()];
    const { trials } = simulate(UNEVEN, { library, trials: 60, responseWindowMs: 10_000 });
    expect(trials.flatMap(({ detail }) => detail.choiceConcepts)).not.toContain("saw");
  });
});

describe("two targets", () => {
  it("take turns as the answer, each as the other's distractor", () => {
    const options = { template: "single_choice", targets: ["oak", "saw"], trials: 40 };
    const { firsts } = simulate(ABILITIES.mastered, options);
    const targets = firsts.map(({ payload }) => payload.concept_key);
    expect(targets.filter((key) => key === "oak")).toHaveLength(20);
    expect(threeInARow(targets)).toBe(false);
    for (const { detail } of firsts)
      expect(detail.choiceConcepts.toSorted()).toEqual(["oak", "saw"]);
  });
});

describe("Match", () => {
  it.each([false, true])(
    "shows the very same picture only if identicalMatch (%s)",
    (identicalMatch) => {
      const { firsts } = simulate(ABILITIES.mastered, { template: "image_match", identicalMatch });
      for (const { payload, detail } of firsts) {
        expect(detail.reference).toMatch(/^oak_/);
        expect(detail.reference === payload.stimulus_asset_key).toBe(identicalMatch);
      }
    },
  );
});

describe("a probe", () => {
  it("prefers an unfamiliar exemplar that the learner has not seen", () => {
    const oak = testBrief("oak");
    oak.exemplars.push({ ...oak.exemplars[5], asset_key: "oak_new", file: "images/oak_new.svg" });
    const library = [releaseOf(oak), ...testLibrary()];
    for (let seed = 0; seed < 10; seed++) {
      const options = { template: "probe", library, seed, probed: ["oak_unfamiliar"] };
      expect(simulate(ABILITIES.mastered, options).firsts[0].payload.stimulus_asset_key).toBe(
        "oak_new",
      );
    }
  });
});
