import { randomInt } from "node:crypto";

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export const newCode = (length = 10) =>
  Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");

export const displayCode = (code: string) => `${code.slice(0, 5)}-${code.slice(5)}`;
