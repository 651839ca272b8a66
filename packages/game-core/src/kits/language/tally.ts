/** Counts of teaching trials. The four outcomes of a first attempt add up to `firstAttempts`. */
export interface Tally {
  readonly firstAttempts: number;
  readonly independent: number;
  /** Right at the first attempt, with a prompt. */
  readonly prompted: number;
  readonly wrong: number;
  readonly noResponse: number;
  /** Of those wrong or unanswered at first, the trials that a prompted retry got right. */
  readonly rightOnRetry: number;
}

export function addTallies(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally) => tallies.reduce((total, tally) => total + tally[key], 0);
  return {
    firstAttempts: sum("firstAttempts"),
    independent: sum("independent"),
    prompted: sum("prompted"),
    wrong: sum("wrong"),
    noResponse: sum("noResponse"),
    rightOnRetry: sum("rightOnRetry"),
  };
}

/** Shares from 0 to 1, all over the same first attempts, timeouts included. */
export interface Accuracy {
  readonly independentAccuracy: number;
  /** Trials that came right only with a prompt, at the first attempt or on a retry. */
  readonly promptedAccuracy: number;
  readonly chance: number;
}

/** For a tally with at least one first attempt, all at one field size. */
export const accuracyOf = (tally: Tally, fieldSize: number): Accuracy => ({
  independentAccuracy: tally.independent / tally.firstAttempts,
  promptedAccuracy: (tally.prompted + tally.rightOnRetry) / tally.firstAttempts,
  chance: 1 / fieldSize,
});
