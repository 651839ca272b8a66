// When two descriptions are of one learner.

import { groupBy } from "@playpath/game-core";
import { fold, inTurns, quoted } from "./cells";
import type { Entry, RosterLearner } from "./entries";

export type Person = Omit<RosterLearner, "language">;

/** The whole name, so that it does not matter where one column was split. */
export const nameKey = ({ firstName, lastName }: Person) =>
  fold(`${firstName}${lastName}`).replaceAll(" ", "");

const referenceKey = ({ reference }: Person) => reference?.toLowerCase() ?? "";

/** A spreadsheet may have dropped the zeros. */
export const unpadded = (person: Person) => referenceKey(person).replace(/^0+(?=.)/, "");

const isOnlyName = ({ birthDate, reference }: Person) => !birthDate && !reference;

/** In a key, for a date of birth or record number that may be anything. "" is for none. */
const ANY = "\0";
const keyOf = (name: string, birth: string, reference: string) => `${name}|${birth}|${reference}`;

/** Two dates of birth or record numbers mean two people, so where we have one they must not. */
const unlessGiven = (ours: string | null) => (ours ? "" : ANY);

/** The key under which to look for a person, or null if they lack what it needs. */
type Likeness = (person: Person) => string | null;

/** What shows two descriptions to be of one learner, surest first. */
const PROOFS: readonly Likeness[] = [
  (one) => one.reference && `#${referenceKey(one)}`,
  (one) => one.reference && keyOf(nameKey(one), ANY, unpadded(one)),
  (one) => one.birthDate && keyOf(nameKey(one), one.birthDate, unlessGiven(one.reference)),
];

/** By name alone. In this order, the learners whom a file has added are found by it again. */
const GUESSES: readonly Likeness[] = [
  (one) => (isOnlyName(one) ? keyOf(nameKey(one), "", "") : null),
  (one) =>
    isOnlyName(one)
      ? null
      : keyOf(nameKey(one), unlessGiven(one.birthDate), unlessGiven(one.reference)),
  (one) => (isOnlyName(one) ? keyOf(nameKey(one), ANY, ANY) : null),
];

/** People under every key that can find them, so that it does not matter how many share a name. */
class Register<Known extends Person> {
  readonly #byKey = new Map<string, Known[]>();

  constructor(people: readonly Known[] = []) {
    for (const person of people) this.add(person);
  }

  add(person: Known): void {
    const name = nameKey(person);
    const keys = [person.birthDate ?? "", ANY].flatMap((birth) =>
      [unpadded(person), ANY].map((reference) => keyOf(name, birth, reference)),
    );
    if (person.reference) keys.push(`#${referenceKey(person)}`);
    for (const key of keys) {
      const list = this.#byKey.get(key);
      if (list) list.push(person);
      else this.#byKey.set(key, [person]);
    }
  }

  /** The register's own list, in the order of adding. */
  under(key: string | null): Known[] {
    return (key && this.#byKey.get(key)) || [];
  }
}

/**
 * Who each person is among the known, each of whom is one person at most. A name alone is no proof,
 * so it finds only those whom `mayGuess` allows. Of several who fit, the earliest is taken.
 */
export function matchPeople<Known extends Person>(
  people: readonly Person[],
  known: readonly Known[],
  mayGuess: (one: Known) => boolean,
): Map<Person, Known> {
  const register = new Register(known.toReversed());
  const matches = new Map<Person, Known>();
  const taken = new Set<Known>();
  for (const likeness of [...PROOFS, ...GUESSES]) {
    const isFree = (one: Known) => !taken.has(one) && (PROOFS.includes(likeness) || mayGuess(one));
    for (const person of people.filter((one) => !matches.has(one))) {
      const candidates = register.under(likeness(person));
      let match = candidates.pop();
      while (match && !isFree(match)) match = candidates.pop();
      if (!match) continue;
      matches.set(person, match);
      taken.add(match);
    }
  }
  return matches;
}

/** Takes out rows that are proved to repeat an earlier one. One that contradicts it is a problem. */
export async function withoutRepeats(all: readonly Entry[]) {
  const seen = new Register<RosterLearner & { row: number }>();
  const entries: Entry[] = [];
  const repeats: number[] = [];
  await inTurns(all, (entry) => {
    const { row, learner, problems } = entry;
    const earlier =
      problems.length === 0 && PROOFS.map((proof) => seen.under(proof(learner))[0]).find(Boolean);
    if (!earlier) {
      if (problems.length === 0) seen.add({ ...learner, row });
      entries.push(entry);
    } else if (nameKey(earlier) !== nameKey(learner) || earlier.birthDate !== learner.birthDate) {
      const problem = `The record number ${quoted(learner.reference ?? "")} is also in row ${earlier.row}, with another name or date of birth.`;
      entries.push({ ...entry, problems: [problem] });
    } else if (earlier.language !== learner.language || !earlier.reference !== !learner.reference) {
      const problem = `Row ${earlier.row} has the same learner, with another language or record number.`;
      entries.push({ ...entry, problems: [problem] });
    } else repeats.push(row);
  });
  return { entries, repeats };
}

/** Each row with the name of an earlier one, and no date of birth or record number to part them. */
export function namesakesIn(entries: readonly Entry[]): { row: number; of: number }[] {
  const sound = entries.filter(({ problems }) => problems.length === 0);
  const byName = groupBy(sound, ({ learner }) => nameKey(learner));
  const seen = new Register<Person & { row: number }>();
  const shared = byName.flatMap(({ items }) => (items.length > 1 ? items : []));
  return shared.flatMap(({ row, learner }) => {
    const earlier = GUESSES.map((guess) => seen.under(guess(learner))[0]).find(Boolean);
    seen.add({ ...learner, row });
    return earlier ? { row, of: earlier.row } : [];
  });
}
