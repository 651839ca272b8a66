import { type Attribute, cardOf, type Face, type Trio, VALUES } from "@playpath/game-core/cards";

const PLAIN: Face = { number: 1, colour: "green", shading: "solid", shape: "oval" };

/** Three cards that differ in this attribute alone. */
export const varying = (attribute: Attribute) =>
  VALUES[attribute].map((value) => ({ value, card: cardOf({ ...PLAIN, [attribute]: value }) }));

export const EXAMPLES = {
  alike: [
    cardOf({ number: 1, colour: "purple", shading: "striped", shape: "diamond" }),
    cardOf({ number: 2, colour: "purple", shading: "striped", shape: "diamond" }),
    cardOf({ number: 3, colour: "purple", shading: "striped", shape: "diamond" }),
  ],
  unlike: [
    cardOf({ number: 1, colour: "orange", shading: "striped", shape: "squiggle" }),
    cardOf({ number: 2, colour: "green", shading: "open", shape: "oval" }),
    cardOf({ number: 3, colour: "purple", shading: "solid", shape: "diamond" }),
  ],
  broken: [
    cardOf({ number: 2, colour: "orange", shading: "solid", shape: "oval" }),
    cardOf({ number: 2, colour: "orange", shading: "solid", shape: "diamond" }),
    cardOf({ number: 2, colour: "green", shading: "solid", shape: "squiggle" }),
  ],
} satisfies Record<string, Trio>;
