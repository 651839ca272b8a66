// For tests only. Input made from nothing fails a parser's first check, so these damage a sound one.
import fc from "fast-check";

const { FUZZ_SEED = "1", FUZZ_TIMES = "1" } =
  (globalThis as { process?: { env: Record<string, string> } }).process?.env ?? {};

/** The same inputs on every run, unless FUZZ_SEED or FUZZ_TIMES asks for others or more. */
export const fuzz = <Input>(
  inputs: fc.Arbitrary<Input>,
  runs: number,
  check: (input: Input) => unknown,
) =>
  fc.assert(
    fc.asyncProperty(inputs, async (input) => void (await check(input))),
    {
      seed: Number(FUZZ_SEED),
      numRuns: runs * Number(FUZZ_TIMES),
      endOnFailure: true,
      unbiased: true,
    },
  );

const ODD_TEXT = [
  ...[
    "",
    " ",
    "\0",
    "\n",
    "\r",
    "\t",
    '"',
    "'",
    ",",
    ";",
    "\\",
    "/",
    "../",
    "%",
    "<",
    "&",
    "{",
    "]",
  ],
  ...[
    "\ud800",
    "\ufeff",
    "\u202e",
    "İß",
    "مرحبا",
    "👩‍👩‍👧",
    "__proto__",
    "constructor",
    "toString",
  ],
  ...[
    "-1",
    "0",
    "1e999",
    "NaN",
    "99999999999999999999",
    "0000-00-00",
    "2024-02-30",
    "x".repeat(300),
  ],
  ...[
    "0000-01-01T00:00:00.000Z",
    "9999-12-31T23:59:59.999Z",
    "00000000-0000-0000-0000-000000000000",
  ],
];
const ODD_NUMBERS = [0, -1, 1, 0.5, 255, 2 ** 15, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e308];

export const oddText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...ODD_TEXT) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 12 }) },
);

export const oddValue: fc.Arbitrary<unknown> = fc.oneof(
  oddText,
  fc.constantFrom(...ODD_NUMBERS),
  fc.constantFrom(null, true, false, [], {}, [null], [[]]),
  fc.jsonValue({ maxDepth: 2 }),
);

const place = fc.nat(1_000_003);
const few = <Edit>(edit: fc.Arbitrary<Edit>) => fc.array(edit, { minLength: 1, maxLength: 3 });
const span = fc.oneof(fc.nat(4), fc.nat(4), fc.nat(4), fc.nat(200), fc.constant(1e9));

/** With parts cut out, cut off or written over. */
export const damagedText = (sound: string) =>
  few(fc.tuple(place, span, oddText)).map((edits) =>
    edits.reduce((text, [where, cut, put]) => {
      const at = where % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, sound),
  );

/** With bytes written over, which keeps a binary format's offsets, and sometimes cut short. */
export const damagedBytes = (sound: Uint8Array) =>
  fc
    .tuple(
      few(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 255)))),
      fc.option(place, { freq: 2 }),
    )
    .map(([edits, end]) => {
      const bytes = new Uint8Array(sound);
      for (const [where, byte] of edits) bytes[where % bytes.length] = byte;
      return end !== null && end % 3 === 0 ? bytes.slice(0, end % bytes.length) : bytes;
    });

type Holder = Record<string, unknown>;

const slotsIn = (value: unknown): [Holder, string][] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [[value as Holder, key], ...slotsIn(inner)])
    : [];

const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

const edit = fc.record({
  how: fc.constantFrom("replace", "alike", "alike", "borrow", "remove", "add"),
  where: place,
  from: place,
  value: oddValue,
  text: oddText,
  number: fc.constantFrom(...ODD_NUMBERS),
});

/** With values replaced, removed, added or taken from elsewhere in it. It stays JSON. */
export const damagedJson = (sound: unknown) =>
  few(edit).map((edits) => {
    const root = { json: copy(sound) };
    for (const { how, where, from, value, text, number } of edits) {
      const slots = slotsIn(root);
      const [holder, key] = slots[where % slots.length] ?? [root, "json"];
      const [lender, lent] = slots[from % slots.length] ?? [root, "json"];
      // Another value of the same type gets past more checks than one of a different type.
      const alike = typeof (holder as Holder)[key] === "number" ? number : text;
      const put = { replace: value, alike, borrow: (lender as Holder)[lent], add: value };
      if (how === "remove") Reflect.deleteProperty(holder, key);
      else {
        const described = { value: copy(put[how]), enumerable: true, configurable: true };
        Object.defineProperty(holder, how === "add" ? text : key, described);
      }
    }
    return copy(root.json);
  });
