import { fuzz } from "@playpath/game-core/fuzzing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { matchPeople, withoutRepeats } from "./identity";

const namesakes = fc.array(
  fc.record({
    firstName: fc.constant("Sam"),
    lastName: fc.constant("Reed"),
    birthDate: fc.constantFrom(null, null, "2017-01-01", "2018-01-01"),
    reference: fc.constantFrom(null, null, null, "1", "2", "3"),
    isOwn: fc.boolean(),
  }),
  { maxLength: 6 },
);

it("takes no two rows for one learner, and finds every row after it has been imported", () =>
  fuzz(fc.tuple(namesakes, namesakes, fc.boolean()), 3000, async ([file, clinic, addedFirst]) => {
    const { entries } = await withoutRepeats(
      file.map((learner, row) => ({ row, learner, problems: [] })),
    );
    const rows = entries.flatMap(({ learner, problems }) => (problems.length > 0 ? [] : learner));
    const matchIn = (known) => matchPeople(rows, known, ({ isOwn }) => isOwn);
    const first = matchIn(clinic);
    expect(new Set(first.values()).size).toBe(first.size);

    const added = rows.filter((row) => !first.has(row)).map((row) => ({ ...row, isOwn: true }));
    expect(matchIn(addedFirst ? [...added, ...clinic] : [...clinic, ...added]).size).toBe(
      rows.length,
    );
  }));
