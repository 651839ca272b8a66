import { expect, it } from "vitest";
import { canonicalJson, isSameJson } from "./canonical-json";

it("gives the text that stored digests were made from", () => {
  const value = JSON.parse('{"b":[{"z":1,"y":null}],"10":1,"9":2,"__proto__":{"a":1}}');
  expect(canonicalJson(value)).toBe('{"9":2,"10":1,"__proto__":{"a":1},"b":[{"y":null,"z":1}]}');
});

it("compares values whatever the order of their keys", () => {
  expect(isSameJson({ a: 1, b: [2, 3] }, { b: [2, 3], a: 1 })).toBe(true);
  expect(isSameJson({ a: 1, b: [2, 3] }, { a: 1, b: [3, 2] })).toBe(false);
  expect(isSameJson(null, undefined)).toBe(false);
});
