import Papa from "papaparse";
import type { Result } from "../../../result";
import { TRACE_COLUMNS } from "./format";

export interface TraceProblem {
  /** As an editor numbers it: from 1, counting blank lines and the header. */
  readonly line: number;
  readonly cause: string;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const SEPARATORS = [",", ";", "\t", "|"];

/** "t_ms", "T (ms)" and "tMs" are one column. */
const asKey = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
const KEYS = TRACE_COLUMNS.map(asKey);
const columnsIn = ({ cells }: Row) => KEYS.filter((key) => cells.map(asKey).includes(key)).length;

const refuse = (line: number, cause: string) => ({ ok: false, problem: { line, cause } }) as const;

function rowsOf(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  let next = 1;
  return data
    .map((raw, index) => {
      const line = next;
      // A quoted cell may hold line breaks of its own.
      next += raw.join("").split("\n").length;
      const cells = raw.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
      return { line, cells, misquoted: errors.some(({ row }) => row === index) };
    })
    .filter(({ cells, misquoted }) => misquoted || cells.some(Boolean));
}

/** Room for a title, notes or a `sep=` line above the header. */
const HEADER_WITHIN_ROWS = 100;

/** The row, under whichever separator, that names the most columns. */
const likeliestHeader = (text: string) =>
  SEPARATORS.flatMap((delimiter) =>
    rowsOf(text, delimiter, HEADER_WITHIN_ROWS).map((header) => ({ delimiter, header })),
  ).sort((a, b) => columnsIn(b.header) - columnsIn(a.header))[0];

function headerProblem(header: Row): string | null {
  if (columnsIn(header) === 0) return `expected the header ${TRACE_COLUMNS.join(",")}`;
  const times = (column: string) => header.cells.filter((c) => asKey(c) === asKey(column)).length;
  const absent = TRACE_COLUMNS.filter((column) => times(column) === 0);
  if (absent.length > 0) return `the header has no ${absent.join(" or ")} column`;
  const repeated = TRACE_COLUMNS.find((column) => times(column) > 1);
  return repeated ? `the header has more than one ${repeated} column` : null;
}

/** The rows under the header, with their cells in the order of `TRACE_COLUMNS`. */
export function readTable(saved: string): Result<Row[], TraceProblem> {
  const text = saved.replace(/^\uFEFF+/, "").replace(/\r*\n|\r/g, "\n");
  const found = likeliestHeader(text);
  if (!found) return refuse(1, "the file is empty");
  const { header, delimiter } = found;
  const problem = headerProblem(header);
  if (problem) return refuse(header.line, problem);

  const places = KEYS.map((key) => header.cells.map(asKey).indexOf(key));
  const width = header.cells.length;
  const rows = rowsOf(text, delimiter).filter(({ line }) => line > header.line);
  if (rows.length === 0) return refuse(header.line, "no samples follow the header");
  for (const { line, cells, misquoted } of rows) {
    if (misquoted) return refuse(line, "a quotation mark is not closed properly");
    if (cells.length <= Math.max(...places) || cells.slice(width).some(Boolean)) {
      return refuse(line, `expected ${width} cells but found ${cells.length}`);
    }
  }
  const inOrder = ({ line, cells }: Row) => ({ line, cells: places.map((at) => cells[at] ?? "") });
  return { ok: true, value: rows.map(inOrder) };
}
