import { setImmediate } from "node:timers/promises";

/** Arabic-Indic and Persian digits as 0 to 9. */
export const westernDigits = (text: string) =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Text as it is compared: words in lower case, without accents, punctuation or Arabic's variants. */
export const fold = (text: string) =>
  westernDigits(text.normalize("NFKD"))
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u065f]|[ـ'’]/g, "")
    .replace(/ة/g, "ه")
    .replace(/ى/g, "ي")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** A cell's value, short enough for a message. */
export const quoted = (value: string) =>
  `“${value.replace(/\p{Cc}/gu, "�").slice(0, 60)}${value.length > 60 ? "…" : ""}”`;

const ROWS_IN_A_TURN = 500;

/** Goes through a roster's rows, letting other requests in between every few milliseconds' work. */
export async function inTurns<Row>(rows: readonly Row[], visit: (row: Row) => void): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_IN_A_TURN) {
    if (rows.length > ROWS_IN_A_TURN) await setImmediate();
    rows.slice(at, at + ROWS_IN_A_TURN).forEach(visit);
  }
}
