import type { Result } from "../../../result";
import type { PoseSample } from "../../pose";
import { TRACE_COLUMNS } from "./format";
import { numberReader } from "./numbers";
import { type Row, readTable, type TraceProblem } from "./table";

const LONGEST_QUOTE = 30;

const quoted = (cell: string) =>
  JSON.stringify(cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell);

function sampleOf(
  { cells }: Row,
  readNumber: ReturnType<typeof numberReader>,
  before: PoseSample | undefined,
): Result<PoseSample, string> {
  const values: (number | undefined)[] = [];
  for (const [at, cell] of cells.entries()) {
    const read = cell === "" ? null : readNumber(cell);
    if (read && !read.ok) {
      return { ok: false, problem: `${TRACE_COLUMNS[at]} ${quoted(cell)} ${read.problem}` };
    }
    values.push(read?.value);
  }
  const [tMs, xMm, zMm, yawDeg, pitchDeg] = values;
  if (tMs === undefined) return { ok: false, problem: "t_ms is empty" };
  if (before && tMs < before.tMs) {
    return { ok: false, problem: `t_ms goes backwards, from ${before.tMs} to ${tMs}` };
  }
  const seen =
    xMm !== undefined && zMm !== undefined && yawDeg !== undefined && pitchDeg !== undefined;
  return { ok: true, value: { tMs, pose: seen ? { xMm, zMm, yawDeg, pitchDeg } : null } };
}

/** A column that was never filled in would otherwise read as a player who was never seen. */
function blankColumn(rows: readonly Row[]): TraceProblem | null {
  const posed = rows.find(({ cells }) => cells.slice(1).some(Boolean));
  const blank = TRACE_COLUMNS.find((_, at) => rows.every(({ cells }) => !cells[at]));
  return posed && blank ? { line: posed.line, cause: `${blank} is empty in every row` } : null;
}

/** Reads a trace as `formatTrace` writes it, or as a spreadsheet saves it again. */
export function readTrace(text: string): Result<PoseSample[], TraceProblem> {
  const table = readTable(text);
  if (!table.ok) return table;
  const blank = blankColumn(table.value);
  if (blank) return { ok: false, problem: blank };
  const readNumber = numberReader(table.value.flatMap(({ cells }) => cells));
  const samples: PoseSample[] = [];
  for (const row of table.value) {
    const sample = sampleOf(row, readNumber, samples.at(-1));
    if (!sample.ok) return { ok: false, problem: { line: row.line, cause: sample.problem } };
    samples.push(sample.value);
  }
  return { ok: true, value: samples };
}
