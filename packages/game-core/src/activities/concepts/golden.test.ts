import { utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, it } from "vitest";
import { canonicalJson } from "../../engine/canonical-json";
import { sha256Hex } from "../../engine/content/release";
import { derivedId } from "../../engine/derived-id";
import { endingIfInterrupted } from "../../engine/play/run";
import { STOP_REASONS } from "../../engine/vocabulary";
import { TEMPLATE_NAMES } from "../../kits/language/templates";
import { begun, simulate } from "../../kits/language/testing/play";
import { concepts } from ".";

/** When the rules change, raise `rulesVersion` and add a line. Never edit one that has shipped. */
const GOLDEN = {
  1: "fc50fdcf941caaf1d66508fc764de6a5ee54e078139732418089ac6c97e1201e",
  2: "f6d3f5bec956242a3bb67601dcaa795caa0cff23624b199f8373c0bf06985517",
};

const SETTINGS = { seed: 7, targets: ["oak", "saw"], trials: 40, responseWindowMs: 10_000 };
const ABILITY = { silent: 0.1, waitsForPrompt: 0.1, rightAlone: 0.8, rightWithPrompt: 0.5 };

const VARIANTS = [
  ...TEMPLATE_NAMES.map((template) => ({ template })),
  { goal: { level: 3, assessment: true } },
  { goal: { level: 3, assessment: false } },
  { template: "single_choice", fieldSize: 1, instructionForm: "picture" },
  { template: "natural_routine", excluded: ["axe"] },
];

const inTrial = (sitting, input, afterMs = 300) =>
  sitting.send({ ...input, presentation: sitting.trial().presentation }, afterMs);

function order(sitting, name, ...chosen) {
  const id = derivedId(`${name} ${chosen} ${sitting.events.length}`);
  const presentation = sitting.view().trial?.presentation ?? null;
  const by = derivedId("clinician");
  sitting.send({ type: "command", id, by, presentation, order: { name, chosen } }, 200);
  sitting.settle();
}

/** Each interrupts play that is three trials old. */
const EPISODES = {
  pauses(sitting) {
    sitting.send({ type: "pause" }, 4_000);
    sitting.choose(true);
    sitting.send({ type: "resume" }, 60_000);
    sitting.choose(true);
    sitting.send({ type: "pause" }, 100);
    sitting.send({ type: "resume" }, 5_000);
    sitting.settle();
    sitting.choose(true, 11_000);
    sitting.settle();
  },
  corrections(sitting) {
    for (const again of ["pointing", "touch"]) {
      sitting.choose(false, 1_000, "pointing");
      sitting.send({ type: "undo" }, 500);
      sitting.choose(true, 1_000, again);
      sitting.settle();
    }
  },
  supporter(sitting) {
    inTrial(sitting, { type: "replay" });
    inTrial(sitting, { type: "hint" });
    inTrial(sitting, { type: "prompt", level: "physical_assistance" });
    sitting.answer("R");
    for (const response of ["other_request", "no_response"]) {
      inTrial(sitting, { type: "observe", response, mode: "sign" });
      sitting.settle();
    }
    inTrial(sitting, { type: "refuse", mode: "gesture" });
    sitting.settle();
    sitting.send({ type: "override", level: 1 });
    sitting.settle();
  },
  device(sitting) {
    sitting.send({ type: "voice", available: false });
    inTrial(sitting, { type: "aid", aid: "namedAloud" });
    inTrial(sitting, { type: "aid", aid: "ownBoard" });
    sitting.answer("WT");
  },
  commands(sitting) {
    order(sitting, "next_prompt");
    order(sitting, "prompt", "verbal_cue");
    order(sitting, "observe", 0);
    order(sitting, "undo", sitting.run().state.undoable.presentation);
    order(sitting, "pause");
    order(sitting, "resume");
    order(sitting, "level", 1);
    order(sitting, "field_size", 3);
  },
  stopOrder: (sitting) => order(sitting, "stop"),
  distressOrder: (sitting) => order(sitting, "distress"),
  deadPage: (sitting) =>
    sitting.events.push(...endingIfInterrupted(concepts, sitting.run(), { at: 1e5, wall: 1e12 })),
  ...Object.fromEntries(
    STOP_REASONS.filter((reason) => reason !== "completed").map((reason) => [
      reason,
      (sitting) => sitting.send({ type: "stop", reason }, 700),
    ]),
  ),
};

function eventful(settings, episode) {
  const sitting = begun(settings);
  sitting.answer("RRR");
  episode(sitting);
  if (sitting.events.at(-1).kind !== "stop") sitting.answer("RWR");
  return sitting.events;
}

const events = VARIANTS.flatMap((variant) => {
  const settings = { ...SETTINGS, ...variant };
  return [
    ...simulate(ABILITY, settings).events,
    ...Object.values(EPISODES).flatMap((episode) => eventful(settings, episode)),
  ];
});

it("plays as this version of the rules always has", () => {
  expect(sha256Hex(utf8ToBytes(canonicalJson(events)))).toBe(GOLDEN[concepts.rulesVersion]);
});

it("takes in every kind of event, stop and order", () => {
  const found = (pick) => new Set(events.flatMap((event) => pick(event) ?? []));
  expect(found(({ kind }) => kind)).toEqual(
    new Set(["trial", "stop", "correction", "override", "command"]),
  );
  expect(found(({ payload }) => payload.stop_reason)).toEqual(new Set(STOP_REASONS));
  expect(found(({ payload }) => payload.order?.name).size).toBe(10);
});
