import { ALL_CARDS, faceOf } from "@playpath/game-core/cards";
import { expect, test } from "vitest";
import ar from "../../../../../content/locales/ar/set.json";
import en from "../../../../../content/locales/en/set.json";
import es from "../../../../../content/locales/es/set.json";

test.each([
  ["two green striped ovals", "one purple open squiggle", en],
  ["dos óvalos verdes rayados", "una onda morada vacía", es],
  ["شكلان بيضويان أخضران مخطّطان", "موجة واحدة بنفسجية مفرّغة", ar],
])("every card has a name of its own, such as %s and %s", (ovals, squiggle, strings) => {
  const names = ALL_CARDS.map(
    (card) => strings[`set.card.${Object.values(faceOf(card)).join(".")}`],
  );
  expect(new Set(names.filter(Boolean)).size).toBe(81);
  expect(strings["set.card.2.green.striped.oval"]).toBe(ovals);
  expect(strings["set.card.1.purple.open.squiggle"]).toBe(squiggle);
});
