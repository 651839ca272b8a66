import { type PoseSample, TRACE_COLUMNS } from "@playpath/game-core/movement";
import { faultAt, readTraceRows, type TraceRow } from "./columns";
import { numberReader } from "./numbers";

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
