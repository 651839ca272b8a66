import { expect, test } from "vitest";
import { needsWriting } from "./narration";

const BARE = { symbol: null, reference: null };

test.each([
  ["spoken", BARE, true, false],
  ["spoken", BARE, false, true],
  ["written", BARE, true, true],
  ["signed", BARE, true, true],
  ["symbol", { ...BARE, symbol: "milk_symbol" }, false, false],
  ["picture", { ...BARE, reference: "milk_isolated_01" }, false, false],
  // Use shows no symbol, whatever the form.
  ["symbol", BARE, true, true],
])("a %s instruction with %o, audible: %s, must be written: %s", (form, trial, audible, must) => {
  expect(needsWriting(form, trial, audible)).toBe(must);
});
