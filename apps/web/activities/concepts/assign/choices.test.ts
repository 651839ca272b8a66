import { defaultSettings, TEMPLATE_NAMES } from "@playpath/game-core/language";
import { findActivity } from "@playpath/game-core/schemas";
import { describe, expect, it } from "vitest";
import { choicesFrom, conceptsShown, partnerFor, settingsFrom } from "./pickers";

const targets = ["pear", "drum"];

describe("the settings made from a clinician's choices", () => {
  it("are each game's defaults, in teaching order, whatever order the games were ticked in", () => {
    const choices = { ...choicesFrom(), targets, templates: TEMPLATE_NAMES.toReversed() };
    expect(settingsFrom(choices)).toEqual(
      TEMPLATE_NAMES.map((game) => defaultSettings(game, targets)),
    );
  });

  it("are unchanged by opening an assignment and saving it", () => {
    const settings = {
      targets,
      template: "discrimination",
      trials: 7,
      fieldSize: 3,
      responseWindowMs: 2500,
      instructionForm: "signed",
      prompts: ["verbal_cue"],
      identicalMatch: true,
    };
    expect(settingsFrom(choicesFrom(settings))).toEqual([settings]);
  });

  it("keep a probe valid when the other games are errorless", () => {
    const all = settingsFrom({
      ...choicesFrom(),
      targets,
      templates: [...TEMPLATE_NAMES],
      fieldSize: 1,
    });
    expect(all.map(({ fieldSize }) => fieldSize)).toEqual([1, 1, 1, 1, null]);
    for (const settings of all)
      expect(findActivity("concepts").settings.parse(settings)).toEqual(settings);
  });
});

const offer = (key, category, more) => ({ key, category, companions: [], problems: [], ...more });
const pear = offer("pear", "fruit", { companions: ["plum", "drum"] });
const plum = offer("plum", "fruit");
const boat = offer("boat", "vehicle", { companions: ["plum"] });
const drum = offer("drum", "toy");

it.each([
  ["a companion from another category", [pear, plum, boat, drum], drum],
  [
    "any other category when that companion is unplayable",
    [pear, { ...drum, problems: ["x"] }, boat],
    boat,
  ],
  ["nothing when all are of one category", [pear, plum], undefined],
])("suggests as a second target %s", (_case, library, partner) => {
  expect(partnerFor(pear, library)).toBe(partner);
});

it("counts a target's companions among the concepts shown", () => {
  expect([...conceptsShown(["pear"], [pear, plum, boat, drum])]).toEqual(["pear", "plum", "drum"]);
});
