import type { Random } from "../../engine/random";
import { ALL_CARDS, ATTRIBUTES, type Attribute, type Card, digitOf } from "./card";

/** The cards that match `model` in every attribute but the varying ones. */
export function cardsVarying(varying: readonly Attribute[], model: Card): readonly Card[] {
  const fixed = ATTRIBUTES.filter((attribute) => !varying.includes(attribute));
  return ALL_CARDS.filter((card) =>
    fixed.every((attribute) => digitOf(card, attribute) === digitOf(model, attribute)),
  );
}

/** All 81 cards, or the 27 that share the first value of a fixed attribute. */
export const deckFor = (fixed: Attribute | null): Card[] =>
  ALL_CARDS.filter((card) => !fixed || digitOf(card, fixed) === 0);

export const shuffledDeck = (random: Random, fixed: Attribute | null = null): Card[] =>
  random.shuffle(deckFor(fixed));
