import { utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, it } from "vitest";
import { canonicalJson } from "../canonical-json";
import { sha256Hex } from "../content/release";
import { concepts } from "./rules";
import { simulate } from "./testing/sitting";
import { TEMPLATES } from "./vocabulary";

/** When the rules change, raise `rulesVersion` and add a line. Never edit one that has shipped. */
const GOLDEN = { 1: "fc50fdcf941caaf1d66508fc764de6a5ee54e078139732418089ac6c97e1201e" };

it("plays as this version of the rules always has", () => {
  const ability = { silent: 0.1, waitsForPrompt: 0.1, rightAlone: 0.8, rightWithPrompt: 0.5 };
  const settings = { seed: 7, targets: ["oak", "saw"], trials: 40, responseWindowMs: 10_000 };
  const events = TEMPLATES.map((template) => simulate(ability, { ...settings, template }).events);
  expect(sha256Hex(utf8ToBytes(canonicalJson(events)))).toBe(GOLDEN[concepts.rulesVersion]);
});
