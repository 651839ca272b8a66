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
