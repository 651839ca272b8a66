import { expect, it } from "vitest";
import { isolate } from "./names";
import { nameSchema, textSchema } from "./value-schemas";

const name = nameSchema(100).min(1, "Enter a name");

it.each([
  ["Sam\u202e", "Sam"],
  ["\u2067Sam\u2069 \u200fReed\u200b", "Sam Reed"],
  ["Sam\r\n\tReed", "Sam Reed"],
  ["\u001b[2JSam", "[2JSam"],
])("stores %j as %j", (typed, stored) => {
  expect(name.parse(typed)).toBe(stored);
});

it.each([
  "علی\u200cرضا",
  "ශ්\u200dරී",
  "അര്\u200dജുന്\u200d",
  "葛\u{e0100}城\u3000花子",
  "O’Neil-Díaz",
  "🦊",
])("keeps %s as it is spelled", (typed) => {
  expect(name.parse(typed)).toBe(typed);
});

it.each(["\u200b", "\u200c\u200d", "\u202e \u2060", "\u3164", "\u2800", "\u0301", "\ufe0f"])(
  "takes %j for nothing, in a name or any other text",
  (typed) => {
    expect(name.safeParse(typed).error?.issues[0].message).toBe("Enter a name");
    expect(textSchema(100).parse(typed)).toBe("");
  },
);

it("isolates a name that runs against its sentence, and lets no control out of one", () => {
  expect(isolate("ليلى")).toBe("\u2068ليلى\u2069");
  expect(isolate("\u2069\u202eשרה")).toBe("\u2068שרה\u2069");
  expect(isolate("Sam\u202e")).toBe("Sam");
});
