import { expect, it } from "vitest";
import { confirms } from "./inputs";

it.each([
  ["Seán O’Brien", "seán o'brien"],
  ["Seán O'Brien", "Seán O‘Brien"],
  ["D’Arcy", "D´Arcy"],
  ["Kaʻiulani", "Ka`iulani"],
  ["Robert “Bobby” Lee", 'Robert "Bobby" Lee'],
  ["Robert «Bobby» Lee", "Robert ''Bobby'' Lee"],
  ["Anne\u2011Marie Day–Lewis", "Anne-Marie Day - Lewis"],
  ["Zoé".normalize("NFD"), "Zoé".normalize("NFC")],
  ["Ｓａｍ\u3000Ｌｅｅ", " sam  lee "],
  ["Sam\u00a0Lee\u200f", "Sam Lee"],
  ["小明 王", "小明王"],
  ["Işık Strauß", "IŞIK STRAUSS"],
])("confirms %s typed as %s", (expected, typed) => {
  expect([confirms(typed, expected), confirms(expected, typed)]).toEqual([true, true]);
});

it.each([
  ["Seán O’Brien", "Seán OBrien"],
  ["Zoé", "Zoe"],
  ["Sam Lee", "Sam"],
])("does not confirm %s typed as %s", (expected, typed) => {
  expect(confirms(typed, expected)).toBe(false);
});
