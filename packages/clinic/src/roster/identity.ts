// When two descriptions are of one learner.
import type { Entry, RosterLearner } from "./entries";
import { fold, quoted } from "./fold";

export type Person = Omit<RosterLearner, "language">;

/** The whole name, so that it does not matter where one column was split. */
export const nameKey = ({ firstName, lastName }: Person) =>
  fold(`${firstName}${lastName}`).replaceAll(" ", "");

const referenceKey = ({ reference }: Person) => reference?.toLowerCase() ?? "";

/** A spreadsheet may have dropped the zeros. */
export const unpadded = (person: Person) => referenceKey(person).replace(/^0+(?=.)/, "");

const ANY = "\0";

/** Finds people by record number, or by name and date of birth, however many share a name. */
export class Register<Known extends Person> {
  readonly #byReference = new Map<string, Known>();
  /** By name, date of birth and record number, and again with either or both as `ANY`. */
  readonly #byName = new Map<string, Known[]>();

  constructor(people: readonly Known[] = []) {
    for (const person of people) this.add(person);
  }

  add(person: Known): void {
    const [reference, name] = [referenceKey(person), nameKey(person)];
    if (reference && !this.#byReference.has(reference)) this.#byReference.set(reference, person);
    for (const birth of [person.birthDate ?? "", ANY]) {
      for (const key of [unpadded(person), ANY].map((last) => `${name}|${birth}|${last}`)) {
        const namesakes = this.#byName.get(key);
        if (namesakes) namesakes.push(person);
        else this.#byName.set(key, [person]);
      }
    }
  }

  /** Two record numbers mean two people, however alike they are. */
  #namesakes(person: Person, birth: string): Known[][] {
    const name = nameKey(person);
    const references = person.reference ? [unpadded(person), ""] : [ANY];
    return references.map((last) => this.#byName.get(`${name}|${birth}|${last}`) ?? []);
  }

  find(person: Person): Known | undefined {
    const namesakes = this.#namesakes(person, person.birthDate ?? "");
    return this.#byReference.get(referenceKey(person)) ?? namesakes.find(([one]) => one)?.[0];
  }

  /** By name, where either lacks a date of birth. It uses the register up, so `find` first. */
  claimUndated(person: Person, claimed: Set<Known | undefined>): Known | undefined {
    for (const namesakes of this.#namesakes(person, person.birthDate ? "" : ANY)) {
      for (let known = namesakes.pop(); known; known = namesakes.pop()) {
        if (claimed.has(known)) continue;
        claimed.add(known);
        return known;
      }
    }
    return undefined;
  }
}

/** Takes out rows that say again what an earlier one did. One that contradicts it is a problem. */
export function withoutRepeats(all: readonly Entry[]) {
  const seen = new Register<RosterLearner & { row: number }>();
  const entries: Entry[] = [];
  const repeats: number[] = [];
  for (const entry of all) {
    const { row, learner, problems } = entry;
    const earlier = problems.length === 0 ? seen.find(learner) : undefined;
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
  }
  return { entries, repeats };
}
