import { expect, it } from "vitest";
import { differencesOf, settle } from "./shared-edit";

const before = { note: "", settings: { trials: 10, limit: 5 }, excludedConcepts: ["egg"] };
const edited = (change) => ({
  ...before,
  ...change,
  settings: { ...before.settings, ...change.settings },
});
const merged = (theirs, mine, choices = {}) =>
  settle(edited(mine), differencesOf(before, edited(theirs), edited(mine)), choices);

it("keeps both people's changes to different fields, however deep", () => {
  expect(merged({ settings: { limit: null } }, { note: "Wait", settings: { trials: 6 } })).toEqual(
    edited({ note: "Wait", settings: { trials: 6, limit: null } }),
  );
});

it("keeps what was typed where both changed one field, unless the other is chosen", () => {
  expect(merged({ note: "A" }, { note: "B" }).note).toBe("B");
  expect(merged({ note: "A" }, { note: "B" }, { note: "theirs" }).note).toBe("A");
});

it("can undo a colleague's change to a field that was not touched", () => {
  expect(merged({ settings: { trials: 4 } }, {}, { "settings.trials": "mine" })).toEqual(before);
});

it("loses nobody's exclusion", () => {
  const [theirs, mine] = [{ excludedConcepts: ["egg", "milk"] }, { excludedConcepts: ["bread"] }];
  expect(merged(theirs, mine).excludedConcepts).toEqual(["milk", "bread"]);
});

it("asks nothing where both made the same change", () => {
  expect(differencesOf(before, edited({ note: "A" }), edited({ note: "A" }))).toEqual([]);
});
