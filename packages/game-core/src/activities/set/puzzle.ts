import type { Random } from "../../engine/random";
import { guaranteed } from "../../engine/result";
import { FRESH_ROTATION, type Rotation, rotate } from "../../engine/rotation";
import { brokenAttributes, isSet, isTrio, type Trio, thirdCard } from "../../kits/cards/board";
import {
  ALL_CARDS,
  ATTRIBUTES,
  type Attribute,
  type Card,
  cardsVarying,
} from "../../kits/cards/card";
import { rungAt } from "./ladder";

/** One board of the ladder. Low rungs repeat cards, so a card is chosen by its slot. */
interface Puzzle {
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

export interface Deal extends Puzzle {
  /** The slots of the set that was planted. Chance may have added others. */
  readonly answer: readonly number[];
  /** The wrong cards that a first hint takes away when only the third is wanted. */
  readonly decoys: readonly number[];
}

export interface Dealer {
  readonly slots: Rotation<number>;
  readonly attributes: Rotation<number>;
}

export const FRESH_DEALER: Dealer = { slots: FRESH_ROTATION, attributes: FRESH_ROTATION };

const LONGEST_RUN = 2;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** With one attribute varying there are only three cards, and "all the same" needs repeats. */
function plantSet(pool: readonly Card[], random: Random): Trio {
  const a = random.pick(pool);
  const same = pool.length === 3 && random.next() < 0.5;
  const b = same ? a : random.pick(pool.filter((card) => card !== a));
  return [a, b, thirdCard(a, b)];
}

/**
 * Drawn at random rather than as near misses, which would make the answer the most typical card.
 * A card of the set comes again only when the pool has too few others.
 */
function distractors(pool: readonly Card[], set: Trio, count: number, random: Random): Card[] {
  const others = pool.filter((card) => !set.includes(card));
  const source = others.length >= count ? others : pool.filter((card) => card !== set[2]);
  return random.shuffle(source).slice(0, count);
}

export function dealPuzzle(rung: number, dealer: Dealer, random: Random) {
  const { varying, task, cards: size } = rungAt(rung);
  // Attributes take turns to vary, so that errors in each can be seen on every rung.
  const first = rotate(dealer.attributes, upTo(ATTRIBUTES.length), 1, random);
  const attributes = [...ATTRIBUTES, ...ATTRIBUTES].slice(first.drawn, first.drawn + varying);
  const pool = cardsVarying(attributes, random.pick(ALL_CARDS));
  const set = plantSet(pool, random);
  const given = task === "third" ? set.slice(0, 2) : [];
  const wanted = set.slice(given.length);

  const anchor = rotate(dealer.slots, upTo(size), LONGEST_RUN, random);
  const order = [anchor.drawn, ...random.shuffle(upTo(size).filter((i) => i !== anchor.drawn))];
  const dealt = [...wanted, ...distractors(pool, set, size - wanted.length, random)];
  const deal: Deal = {
    given,
    cards: upTo(size).map((slot) => guaranteed(dealt[order.indexOf(slot)], "a card a slot")),
    answer: order.slice(0, wanted.length),
    decoys: task === "third" ? order.slice(1, 1 + Math.floor(size / 2)) : [],
  };
  return { deal, dealer: { slots: anchor.rotation, attributes: first.rotation } };
}
