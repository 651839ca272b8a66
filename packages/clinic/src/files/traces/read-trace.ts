import type { Result } from "@playpath/game-core";
import { type PoseSample, TRACE_COLUMNS } from "@playpath/game-core/movement";
import { invalid } from "../../base/refusal";
import { readTable } from "../tables/read-table";
import { findHeader, type Row } from "../tables/sheet";

const notation = (decimal: string, thousands: string) => {
  const whole = `[1-9]\\d{0,2}(?:[${thousands}'’\\s]\\d{3})+|\\d+`;
  const pattern = new RegExp(
    `^[+-]?(?:(?:${whole})(?:[${decimal}]\\d*)?|[${decimal}]\\d+)(?:e[+-]?\\d+)?$`,
    "i",
  );
  const grouping = new RegExp(`[${thousands}'’\\s]`, "g");
  return (cell: string): number | null => {
    const text = cell.normalize("NFKC").replace("−", "-");
    if (!pattern.test(text)) return null;
    const value = Number(text.replace(grouping, "").replace(decimal, "."));
    return Number.isFinite(value) ? value : null;
  };
};

const withPoint = notation(".", ",");
const withComma = notation(",", ".");

/** Reads a file's numbers. "1,938" could be two things, so the other cells say which it is. */
function numberReader(cells: readonly string[]): (cell: string) => Result<number, string> {
  const needed = (one: typeof withPoint, other: typeof withPoint) =>
    cells.some((cell) => /[.,]/.test(cell) && one(cell) !== null && other(cell) === null);
  const [points, commas] = [needed(withPoint, withComma), needed(withComma, withPoint)];

  return (cell) => {
    const [point, comma] = [withPoint(cell), withComma(cell)];
    const value = commas && !points ? (comma ?? point) : (point ?? comma);
    if (value === null) return { ok: false, problem: "is not a number" };
    if (points === commas && comma !== null && comma !== value) {
      return { ok: false, problem: `could be ${point} or ${comma}: save it without separators` };
    }
    return { ok: true, value };
  };
}

/** A row under the header, with its cells in the order of `TRACE_COLUMNS`. */
interface TraceRow {
  readonly line: number;
  readonly cells: readonly string[];
}

const faultAt = (line: number, cause: string) => invalid(`line ${line}: ${cause}`);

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

async function readTraceRows(bytes: Uint8Array): Promise<TraceRow[]> {
  const { sheets } = await readTable(bytes, { score, maxRows: Number.POSITIVE_INFINITY });
  const traces = sheets.flatMap((sheet) => {
    const header = findHeader(sheet, score);
    return header ? { header, body: sheet.rows.slice(sheet.rows.indexOf(header) + 1) } : [];
  });
  if (traces.length > 1) throw invalid("several sheets hold a trace; keep one");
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

const LONGEST_QUOTE = 30;

const quoted = (cell: string) =>
  JSON.stringify(cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell);

function sampleOf(
  { line, cells }: TraceRow,
  readNumber: ReturnType<typeof numberReader>,
  before: PoseSample | undefined,
): PoseSample {
  const [tMs, xMm, zMm, yawDeg, pitchDeg] = cells.map((cell, at) => {
    if (cell === "") return undefined;
    const read = readNumber(cell);
    if (!read.ok) throw faultAt(line, `${TRACE_COLUMNS[at]} ${quoted(cell)} ${read.problem}`);
    return read.value;
  });
  if (tMs === undefined) throw faultAt(line, "t_ms is empty");
  if (before && tMs < before.tMs) {
    throw faultAt(line, `t_ms goes backwards, from ${before.tMs} to ${tMs}`);
  }
  const seen =
    xMm !== undefined && zMm !== undefined && yawDeg !== undefined && pitchDeg !== undefined;
  return { tMs, pose: seen ? { xMm, zMm, yawDeg, pitchDeg } : null };
}

/** A column that was never filled in would otherwise read as a player who was never seen. */
function refuseBlankColumn(rows: readonly TraceRow[]): void {
  const posed = rows.find(({ cells }) => cells.slice(1).some(Boolean));
  const blank = TRACE_COLUMNS.find((_, at) => rows.every(({ cells }) => !cells[at]));
  if (posed && blank) throw faultAt(posed.line, `${blank} is empty in every row`);
}

/** Reads a pose trace as `formatTrace` writes it, or as a spreadsheet saves it again. */
export async function readTrace(bytes: Uint8Array): Promise<PoseSample[]> {
  const rows = await readTraceRows(bytes);
  refuseBlankColumn(rows);
  const readNumber = numberReader(rows.flatMap(({ cells }) => cells));
  const samples: PoseSample[] = [];
  for (const row of rows) samples.push(sampleOf(row, readNumber, samples.at(-1)));
  return samples;
}
