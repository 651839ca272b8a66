import { expect, test } from "vitest";
import { lineAt } from "../draft/open-draft";
import { fillingRepeats } from "./repeats";

test("a repeated sentence is typed once, and replaces no words that were there", () => {
  const groups = ["cat", "dog", "egg", "hat"];
  const onType = fillingRepeats(
    groups.map((group) => ({ group, kind: "concept", english: { match: "Match" } })),
  );
  const document = { words: { hat: { match: { text: "Theirs" } } } };
  function type(group, text) {
    onType(document, { group, stringKey: "match" }, text);
    lineAt(document, { group, stringKey: "match" }).text = text;
    return groups.map((one) => document.words[one].match.text);
  }
  type("dog", "B");
  expect(type("dog", "Busca")).toEqual(["Busca", "Busca", "Busca", "Theirs"]);
  expect(type("egg", "Mira")).toEqual(["Busca", "Busca", "Mira", "Theirs"]);
  expect(type("dog", "Busca.")).toEqual(["Busca.", "Busca.", "Mira", "Theirs"]);
});
