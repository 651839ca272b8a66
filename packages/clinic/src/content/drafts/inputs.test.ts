import { expect, test } from "vitest";
import { placeholderFaults } from "./document";
import { keyFrom, mergeChanges, newLanguageInput } from "./inputs";

test("names become keys and tags", () => {
  expect(["Crème brûlée", "2 o’clock", "فرشاة"].map(keyFrom)).toEqual([
    "creme_brulee",
    "oclock",
    "",
  ]);
  const tagOf = (language) =>
    newLanguageInput.safeParse({ language, direction: "ltr" }).data?.language;
  expect(["PT_br", "Urdu", "en--"].map(tagOf)).toEqual(["pt-BR", undefined, undefined]);
});

test("placeholders may move, and may not change", () => {
  expect(placeholderFaults("{done} of {total}", "{total} میں سے {done}")).toBeNull();
  expect(placeholderFaults("Level {level}", "Nivel {nivel}")).toEqual({
    missing: ["{level}"],
    unknown: ["{nivel}"],
  });
});

test("two sets of changes are both kept, and mine where they meet", () => {
  const base = { a: 1, b: 1, c: 1, gone: 1 };
  const [mine, theirs] = [
    { a: 2, b: 1, c: 2 },
    { a: 1, b: 3, c: 3, gone: 1, added: 3 },
  ];
  expect(mergeChanges(base, mine, theirs)).toEqual({ a: 2, b: 3, c: 2, added: 3 });
});

test("pictures and steps are merged one by one", () => {
  const picture = (asset_key, more = {}) => ({ asset_key, file: asset_key, ...more });
  const [a, b, c] = [picture("a"), picture("b"), picture("c")];
  const [myA, theirC] = [picture("a", { file: "mine" }), picture("c", { file: "theirs" })];
  const notedB = picture("b", { also_shows: ["cup"] });
  expect(mergeChanges([a, b, c], [myA, notedB, c, picture("d")], [a, theirC])).toEqual([
    myA,
    theirC,
    picture("d"),
  ]);

  const steps = (keys) => [...keys].map((key) => ({ key }));
  expect(mergeChanges(steps("abc"), steps("ab"), steps("axbc"))).toEqual(steps("axb"));
  expect(mergeChanges(steps("abc"), steps("cab"), steps("abxc"))).toEqual(steps("cabx"));
});
