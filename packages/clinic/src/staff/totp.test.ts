import { expect, it } from "vitest";
import { stepOfCode } from "./authenticator";

// RFC 6238's SHA-1 key, "12345678901234567890", whose code at 59 s ends in 287082.
const KEY = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

it.each([
  ["287082", 59, 1],
  ["287 082", 0, 1],
  ["287082", 89, 1],
  ["287082", 90, null],
  ["287083", 59, null],
  ["28708é", 59, null],
])("reads %s at %d s as step %s", (code, seconds, step) => {
  expect(stepOfCode(KEY, code, new Date(seconds * 1000))).toBe(step);
});
