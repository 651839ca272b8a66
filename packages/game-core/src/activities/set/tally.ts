import { sumOf } from "../../engine/lists";
import type { Attribute } from "../../kits/cards/card";
import { byAttribute } from "../../kits/cards/totals";

export interface AttributeErrors {
  /** Wrong claims, at any attempt, that broke the rule in this attribute. */
  readonly broken: number;
  /** Wrong claims on boards where it could have been broken. */
  readonly possible: number;
}

/** Counts, which can be added up. The four outcomes of a first attempt sum to `firstAttempts`. */
export interface SetTally {
  readonly firstAttempts: number;
  readonly independent: number;
  /** Right at the first attempt, with a hint or a person's help. */
  readonly hinted: number;
  readonly wrong: number;
  /** Taken by the opponent before any claim. Like a timeout, it counts against accuracy. */
  readonly unanswered: number;
  /** How many of the first attempts guessing would be expected to get right. */
  readonly expectedByChance: number;
  /** At any attempt, with or without hints. */
  readonly setsFound: number;
  /** Time spent searching: not feedback, lock-outs or pauses. */
  readonly activeMs: number;
  readonly hintsUsed: number;
  readonly opponentSets: number;
  readonly errors: Readonly<Record<Attribute, AttributeErrors>>;
}

export function addSetTallies(tallies: readonly SetTally[]): SetTally {
  const sum = (key: Exclude<keyof SetTally, "errors">) => sumOf(tallies, (tally) => tally[key]);
  return {
    firstAttempts: sum("firstAttempts"),
    independent: sum("independent"),
    hinted: sum("hinted"),
    wrong: sum("wrong"),
    unanswered: sum("unanswered"),
    expectedByChance: sum("expectedByChance"),
    setsFound: sum("setsFound"),
    activeMs: sum("activeMs"),
    hintsUsed: sum("hintsUsed"),
    opponentSets: sum("opponentSets"),
    errors: byAttribute((attribute) => ({
      broken: sumOf(tallies, ({ errors }) => errors[attribute].broken),
      possible: sumOf(tallies, ({ errors }) => errors[attribute].possible),
    })),
  };
}

const over = (amount: number, base: number) => (base > 0 ? amount / base : null);

export const ratesOf = (tally: SetTally) => ({
  independentAccuracy: over(tally.independent, tally.firstAttempts),
  chance: over(tally.expectedByChance, tally.firstAttempts),
  setsPerMinute: over(tally.setsFound * 60_000, tally.activeMs),
  hintsPerBoard: over(tally.hintsUsed, tally.firstAttempts),
  errorRates: byAttribute((name) => over(tally.errors[name].broken, tally.errors[name].possible)),
});

/** Each is null where there is nothing to divide by. Shares run from 0 to 1. */
export type SetRates = ReturnType<typeof ratesOf>;
