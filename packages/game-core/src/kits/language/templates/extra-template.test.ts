import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { level, pictureItem } from "../template";
import { TEMPLATES } from "./list";

const PLACES = ["natural_context", "context_complex"];

/** Two phrases about each word, with strings of their own, and foils that the template picks. */
const where = {
  name: "answer_where",
  scoring: "teaching",
  asksBy: "word",
  ladder: [level(2, 5), level(3, 5)],
  trials: 12,
  nodes: ["answer_what"],
  items: (about) =>
    PLACES.map((place) => {
      const { concept_key, exemplars } = about.target;
      return {
        ...pictureItem(about),
        instructionKey: `${concept_key}.where.${place}`,
        exemplars: exemplars.filter(({ role }) => role === place),
        // The same thing elsewhere, so that its name alone solves nothing.
        distractors: (answer) =>
          exemplars
            .filter(({ role }) => role !== answer.role && role !== "unfamiliar")
            .map((other) => ({ conceptKey: concept_key, pictures: [other] })),
      };
    }),
  strings: (conceptKey) => PLACES.map((place) => `${conceptKey}.where.${place}`),
};

const kit = {};

// The kit is loaded afresh with one more line in its list, which is all that adding a game takes.
beforeAll(async () => {
  vi.resetModules();
  vi.doMock("./list", () => ({ TEMPLATES: [...TEMPLATES, where] }));
  Object.assign(kit, {
    ...(await import("..")),
    ...(await import("../contract")),
    ...(await import("../simulated-learners")),
    ...(await import("../testing/library")),
    ...(await import("../testing/play")),
  });
});

afterAll(() => {
  vi.doUnmock("./list");
  vi.resetModules();
});

const settings = () => kit.defaultSettings(where.name, ["oak"]);

it("deals a new template's own items and foils, and climbs its ladder", () => {
  const { firsts, events } = kit.simulate(kit.ABILITIES.mastered, settings());

  expect(firsts).toHaveLength(12);
  expect(new Set(firsts.map(({ detail }) => detail.instructionKey))).toEqual(
    new Set(where.strings("oak")),
  );
  for (const { payload, detail } of firsts) {
    expect(`oak.where.${payload.stimulus_asset_key.slice(4)}`).toBe(detail.instructionKey);
    expect(new Set(detail.choiceConcepts)).toEqual(new Set(["oak"]));
  }
  const summary = kit.rules.summarise(events);
  expect(summary).toMatchObject({ trials: 12, levelAfter: 2, probes: [], use: [] });
  expect(summary.teaching.map(({ condition }) => condition.fieldSize)).toEqual([2, 3]);
});

it("prompts and retries it, as it is scored as teaching", () => {
  const play = kit.begun(settings());
  play.answer("WR");

  expect(play.events.map(({ payload }) => [payload.correct, payload.prompt_level])).toEqual([
    [false, "independent"],
    [true, "visual_cue"],
  ]);
});

it("takes its briefs, settings and events, but only for an activity that lists it", () => {
  const { events } = kit.simulate(kit.ABILITIES.struggling, settings());
  const contract = kit.languageContract(kit.rules, [where]);

  expect(kit.briefSchema.safeParse(kit.testBrief("oak")).error).toBeUndefined();
  expect(contract.settings.safeParse(settings()).error).toBeUndefined();
  for (const event of events) expect(contract.event.safeParse(event).error).toBeUndefined();
  const other = kit.languageContract(kit.rules, TEMPLATES);
  expect(other.settings.safeParse(settings()).success).toBe(false);
});

it("asks each concept for its strings, and credits its nodes", () => {
  expect(kit.conceptStringKeys(kit.testBrief("oak"))).toEqual(
    expect.arrayContaining(where.strings("oak")),
  );
  expect(kit.canShowNode(settings(), "answer_what")).toBe(true);
  expect(kit.canShowNode(settings(), "make_choice")).toBe(false);
});
