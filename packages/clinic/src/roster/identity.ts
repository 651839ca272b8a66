// When two descriptions are of one learner.
import type { Entry, RosterLearner } from "./entries";
import { fold, quoted } from "./fold";

export type Person = Omit<RosterLearner, "language">;

/** The whole name, so that it does not matter where one column was split. */
export const nameKey = ({ firstName, lastName }: Person) =>
  fold(`${firstName}${lastName}`).replaceAll(" ", "");

const referenceKey = ({ reference }: Person) => reference?.toLowerCase() ?? "";

/** A spreadsheet may have dropped the zeros of one of them. */
function referencesDiffer(a: Person, b: Person): boolean {
  const [first, second] = [a, b].map((one) => referenceKey(one).replace(/^0+(?=.)/, ""));
  return Boolean(first && second && first !== second);
}

/** Finds people by record number, or by name and date of birth. */
export class Register<Known extends Person> {
  readonly #byReference = new Map<string, Known>();
  readonly #byName = new Map<string, Known[]>();

  constructor(people: readonly Known[] = []) {
    for (const person of people) this.add(person);
  }

  add(person: Known): void {
    const [reference, name] = [referenceKey(person), nameKey(person)];
    if (reference && !this.#byReference.has(reference)) this.#byReference.set(reference, person);
    const namesakes = this.#byName.get(name);
    if (namesakes) namesakes.push(person);
    else this.#byName.set(name, [person]);
  }

  withReferenceOf(person: Person): Known | undefined {
    return this.#byReference.get(referenceKey(person));
  }

  /** Two record numbers mean two people, however alike they are. */
  namesakeOf(person: Person, fits: (known: Known) => boolean): Known | undefined {
    return this.#byName
      .get(nameKey(person))
      ?.find((known) => fits(known) && !referencesDiffer(known, person));
  }

  find(person: Person): Known | undefined {
    const sameBirth = ({ birthDate }: Known) => birthDate === person.birthDate;
    return this.withReferenceOf(person) ?? this.namesakeOf(person, sameBirth);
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
