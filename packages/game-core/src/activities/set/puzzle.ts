import { ATTRIBUTES, type Attribute, type Card } from "../../kits/cards/card";
import { brokenAttributes, isSet, isTrio, type Trio } from "../../kits/cards/sets";

/** One board of the ladder. Low rungs repeat cards, so a card is chosen by its slot. */
export interface Puzzle {
  /** The two cards to complete, or none when all three are to be found. */
  readonly given: readonly Card[];
  readonly cards: readonly Card[];
}

export const picksNeeded = ({ given }: Puzzle) => 3 - given.length;

/** The three cards that these slots claim, or null if they are not a whole claim. */
export function claimedBy({ given, cards }: Puzzle, slots: readonly number[]): Trio | null {
  const trio = [...given, ...cards.filter((_, slot) => slots.includes(slot))];
  return isTrio(trio) && given.length + slots.length === 3 ? trio : null;
}

function choices(from: number, to: number, count: number): number[][] {
  if (count === 0) return [[]];
  return Array.from({ length: to - from }, (_, index) => from + index).flatMap((first) =>
    choices(first + 1, to, count - 1).map((rest) => [first, ...rest]),
  );
}

const possibleClaims = (puzzle: Puzzle) =>
  choices(0, puzzle.cards.length, picksNeeded(puzzle)).flatMap((slots) => {
    const trio = claimedBy(puzzle, slots);
    return trio ? [{ slots, trio }] : [];
  });

/** The share of all possible claims that are right. */
export function chanceOf(puzzle: Puzzle): number {
  const claims = possibleClaims(puzzle);
  return claims.filter(({ trio }) => isSet(trio)).length / claims.length;
}

/** The attributes that some possible claim would break. */
export function breakableIn(puzzle: Puzzle): Attribute[] {
  const broken = new Set(possibleClaims(puzzle).flatMap(({ trio }) => brokenAttributes(trio)));
  return ATTRIBUTES.filter((attribute) => broken.has(attribute));
}
