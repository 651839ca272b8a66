import { clubResult } from "@playpath/clinic/testing";
import { MATCH_VERSION } from "@playpath/game-core/cards";
import { damagedJson, damagedText, fuzz } from "@playpath/game-core/fuzzing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  createSave,
  DEFAULT_SETTINGS,
  RESULT_PREFIX,
  SETTING_PREFIX,
  SETTING_SCHEMAS,
} from "@/club/store/save";
import { decodeSave, encodeSave } from "@/club/store/saved-match";
import { readAdjustments } from "@/learner/settings/adjustments";
import { DEFAULT_SWITCHES, isSwitch } from "@/shared/access/scan/switches";

const damaged = (value) =>
  fc.oneof(
    damagedText(JSON.stringify(value)),
    damagedJson(value).map((json) => JSON.stringify(json)),
  );

test("a saved match with any change to it reads as damaged", () => {
  const save = { id: "a", state: { version: MATCH_VERSION, board: [1, 2, 3] }, result: null };
  const sound = encodeSave(save);
  return fuzz(damagedText(sound), 300, (text) =>
    expect(decodeSave(text)).toEqual(text === sound ? save : "damaged"),
  );
});

test("a damaged Club result or setting costs no other", () => {
  const setting = fc
    .constantFrom(...Object.keys(SETTING_SCHEMAS))
    .chain((name) => fc.tuple(fc.constant(name), damaged(DEFAULT_SETTINGS[name])));
  return fuzz(fc.tuple(damaged(clubResult("broken")), setting), 300, ([result, [name, text]]) => {
    const entries = new Map([
      [`${RESULT_PREFIX}sound`, JSON.stringify(clubResult("sound"))],
      [`${RESULT_PREFIX}broken`, result],
      [SETTING_PREFIX + name, text],
    ]);
    const key = (index) => [...entries.keys()][index];
    const saved = createSave(() => ({ length: 3, key, getItem: (at) => entries.get(at) })).read();
    expect(saved.results).toContainEqual(clubResult("sound"));
    expect(saved.results.length + saved.damaged).toBe(2);
    expect(saved.settings).toEqual({ ...DEFAULT_SETTINGS, [name]: saved.settings[name] });
  });
});

test("a learner's damaged adjustments leave two switches, and nothing of the clinician's", () => {
  const comfort = { muted: true, textScale: 1, dwellMs: 1 };
  return fuzz(damaged({ basis: "", comfort, switches: DEFAULT_SWITCHES }), 300, (text) => {
    vi.stubGlobal("localStorage", { getItem: () => text });
    const read = readAdjustments("a learner");
    expect(read.switches.filter(isSwitch)).toHaveLength(2);
    expect(read.comfort).not.toHaveProperty("dwellMs");
  });
});
