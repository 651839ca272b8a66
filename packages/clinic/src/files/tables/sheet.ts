import { stripVTControlCharacters } from "node:util";
import { invalid } from "../../base/refusal";

export interface Row {
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  /** Up to the last that is filled. */
  readonly cells: readonly string[];
  /** In a text file: the line that it begins on, and its count of cells, filled or not. */
  readonly saved?: { readonly line: number; readonly width: number };
}

export interface Sheet {
  /** Empty for a text file. */
  readonly name: string;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
}

/** How many of a row's cells the caller knows as column names. */
export type HeaderScore = (cells: readonly string[]) => number;

const MAX_COLUMNS = 1000;

/** A header may stand this many filled rows down, below a title and notes. */
export const HEADER_DEPTH = 50;

const tooManyColumns = (row: number) =>
  invalid(`Row ${row} has more than ${MAX_COLUMNS.toLocaleString("en")} columns.`);

/** Control codes, soft hyphens and direction marks. Joiners stay: some scripts spell with them. */
const INVISIBLE = /(?!\s)\p{Cc}|[\p{Surrogate}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;

/** What the cell shows, without the `="007"` or `'007` that made a spreadsheet keep it as text. */
const cleanCell = (cell: string) =>
  stripVTControlCharacters(cell)
    .replace(INVISIBLE, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^="([^"]*)"$/, "$1")
    .replace(/^['‘’](?=[\d=+@-])/, "")
    .normalize("NFC");

/** Most cells need no cleaning. */
const PLAIN = /^[\w./-]*$/;

/** Null for a row with nothing in it. */
export function rowOf(number: number, raw: readonly string[]): Row | null {
  const shown = (cell: string) => (PLAIN.test(cell) ? cell : cleanCell(cell));
  const filled = raw.findLastIndex(shown) + 1;
  if (filled > MAX_COLUMNS) throw tooManyColumns(number);
  return filled === 0 ? null : { number, cells: raw.slice(0, filled).map(shown) };
}

/** The first of the rows that name the most known columns. */
export function findHeader({ rows }: Sheet, score: HeaderScore): Row | undefined {
  const scores = rows.slice(0, HEADER_DEPTH).map(({ cells }) => score(cells));
  const best = Math.max(0, ...scores);
  return best > 0 ? rows[scores.indexOf(best)] : undefined;
}
