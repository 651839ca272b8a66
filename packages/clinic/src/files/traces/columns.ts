import { TRACE_COLUMNS } from "@playpath/game-core/movement";
import { Refusal } from "../../base/refusal";
import { readTable } from "../tables/read-table";
import { findHeader, type Row } from "../tables/sheet";

/** A row under the header, with its cells in the order of `TRACE_COLUMNS`. */
export interface TraceRow {
  readonly line: number;
  readonly cells: readonly string[];
}

export const faultAt = (line: number, cause: string) =>
  new Refusal("invalid", `line ${line}: ${cause}`);

const lineOf = ({ number, saved }: Row) => saved?.line ?? number;

/** "t_ms", "T (ms)" and "tMs" are one column. */
const asKey = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
const KEYS = TRACE_COLUMNS.map(asKey);
const score = (cells: readonly string[]) =>
  KEYS.filter((key) => cells.some((cell) => asKey(cell) === key)).length;

function placesIn(header: Row): number[] {
  const keys = header.cells.map(asKey);
  const times = (column: string) => keys.filter((key) => key === asKey(column)).length;
  const absent = TRACE_COLUMNS.filter((column) => times(column) === 0).join(" or ");
  if (absent) throw faultAt(lineOf(header), `the header has no ${absent} column`);
  const repeated = TRACE_COLUMNS.find((column) => times(column) > 1);
  if (repeated) throw faultAt(lineOf(header), `the header has more than one ${repeated} column`);
  return KEYS.map((key) => keys.indexOf(key));
}

export async function readTraceRows(bytes: Uint8Array): Promise<TraceRow[]> {
  const { sheets } = await readTable(bytes, { score, maxRows: Number.POSITIVE_INFINITY });
  const traces = sheets.flatMap((sheet) => {
    const header = findHeader(sheet, score);
    return header ? { header, body: sheet.rows.slice(sheet.rows.indexOf(header) + 1) } : [];
  });
  if (traces.length > 1) throw new Refusal("invalid", "several sheets hold a trace; keep one");
  if (!traces[0]) {
    const first = sheets.find(({ rows }) => rows[0])?.rows[0];
    if (!first) throw faultAt(1, "the file is empty");
    throw faultAt(lineOf(first), `expected the header ${TRACE_COLUMNS.join(",")}`);
  }
  const { header, body } = traces[0];
  const places = placesIn(header);
  if (body.length === 0) throw faultAt(lineOf(header), "no samples follow the header");

  const width = header.saved?.width ?? header.cells.length;
  return body.map((row) => {
    const found = row.saved?.width ?? Math.max(width, row.cells.length);
    if (found <= Math.max(...places) || row.cells.length > width) {
      throw faultAt(lineOf(row), `expected ${width} cells but found ${found}`);
    }
    return { line: lineOf(row), cells: places.map((at) => row.cells[at] ?? "") };
  });
}
