import fc from "fast-check";
import { expect, it } from "vitest";
import { patchBetween, patched } from "./protocol";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

// Few keys and few leaves, so that two values often have the same shape.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, "", true),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("0", "a"), tie("value"), { noNullPrototype: true }),
  ),
}));

it("turns any value into any other, and leaves the first alone", () => {
  const property = fc.property(value, value, (before, after) => {
    const held = overTheWire(before);
    expect(patched(held, overTheWire(patchBetween(before, after)))).toStrictEqual(after);
    expect(held).toStrictEqual(before);
  });
  fc.assert(property, { seed: 1, numRuns: 3_000 });
});

it("holds only what changed", () => {
  const before = { board: [1, 2, 3], rules: { size: 12 }, result: null };
  const after = { board: [1, 9, 3], rules: { size: 12 }, result: { winner: 0 } };
  expect(patchBetween(before, after)).toEqual({ board: { 1: [9] }, result: [{ winner: 0 }] });
  expect(patchBetween(after, overTheWire(after))).toEqual({});
});
