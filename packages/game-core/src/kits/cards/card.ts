import type { Random } from "../../engine/random";
import { guaranteed } from "../../engine/result";

/** From 0 to 80. Its four base-3 digits are its attributes, the first being the most significant. */
export type Card = number;

export const ATTRIBUTES = ["number", "colour", "shading", "shape"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const VALUES = {
  number: [1, 2, 3],
  colour: ["orange", "green", "purple"],
  shading: ["solid", "striped", "open"],
  shape: ["oval", "diamond", "squiggle"],
} as const satisfies Record<Attribute, readonly [unknown, unknown, unknown]>;

export type Face = { readonly [A in Attribute]: (typeof VALUES)[A][number] };

export const DECK_SIZE = 81;
export const ALL_CARDS: readonly Card[] = Array.from({ length: DECK_SIZE }, (_, card) => card);

const PLACE = { number: 27, colour: 9, shading: 3, shape: 1 } as const;

/** Which of the attribute's three values the card has. */
export const digitOf = (card: Card, attribute: Attribute) =>
  Math.floor(card / PLACE[attribute]) % 3;

const valueIn = <A extends Attribute>(card: Card, attribute: A) =>
  guaranteed(VALUES[attribute][digitOf(card, attribute)], `card ${card}`) as Face[A];

export const faceOf = (card: Card): Face => ({
  number: valueIn(card, "number"),
  colour: valueIn(card, "colour"),
  shading: valueIn(card, "shading"),
  shape: valueIn(card, "shape"),
});

export const cardOf = (face: Face): Card =>
  ATTRIBUTES.reduce(
    (card, attribute) =>
      card + PLACE[attribute] * (VALUES[attribute] as readonly unknown[]).indexOf(face[attribute]),
    0,
  );

export const byAttribute = <T>(value: (attribute: Attribute) => T) =>
  Object.fromEntries(ATTRIBUTES.map((name) => [name, value(name)])) as Record<Attribute, T>;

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
