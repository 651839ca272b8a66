import { Refusal } from "../refusal";

export interface Row {
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  /** Up to the last that is filled. */
  readonly cells: readonly string[];
}

export interface Sheet {
  /** Empty for a text file. */
  readonly name: string;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
}

/** How many of a row's cells the caller knows as column names. */
export type HeaderScore = (cells: readonly string[]) => number;

export const MAX_COLUMNS = 1000;

/** A header may stand this many filled rows down, below a title and notes. */
export const HEADER_DEPTH = 50;

export const tooManyColumns = (row: number) =>
  new Refusal("invalid", `Row ${row} has more than ${MAX_COLUMNS.toLocaleString("en")} columns.`);

/** Soft hyphens, zero-width spaces and direction marks. Joiners stay: some scripts spell with them. */
const INVISIBLE = /[\0\u00ad\u200b\u200e\u200f\u061c\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** What the cell shows, without the `="007"` or `'007` that made a spreadsheet keep it as text. */
const cleanCell = (cell: string) =>
  cell
    .replace(INVISIBLE, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^="([^"]*)"$/, "$1")
    .replace(/^['‘’](?=[\d=+@-])/, "")
    .normalize("NFC");

/** Null for a row with nothing in it. */
export function rowOf(number: number, raw: readonly (string | undefined)[]): Row | null {
  const filled = raw.findLastIndex((cell) => cell && cleanCell(cell)) + 1;
  if (filled > MAX_COLUMNS) throw tooManyColumns(number);
  if (filled === 0) return null;
  return {
    number,
    cells: Array.from(raw.slice(0, filled), (cell) => (cell ? cleanCell(cell) : "")),
  };
}

/** The first of the rows that name the most known columns. */
export function findHeader({ rows }: Sheet, score: HeaderScore): Row | undefined {
  const scores = rows.slice(0, HEADER_DEPTH).map(({ cells }) => score(cells));
  const best = Math.max(0, ...scores);
  return best > 0 ? rows[scores.indexOf(best)] : undefined;
}
