import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { sumOf } from "@playpath/game-core";
import { zipSync } from "fflate";
import { invalid } from "../../base/refusal";
import { openZip } from "../read-zip";
import { rowOf, type Sheet } from "./sheet";

export type DateSystem = 1900 | 1904;

interface Cells {
  sheets: { name: string; rows: [number: number, cells: string[]][] }[];
  date1904: boolean;
}

/** The bundlers put this program beside their output. */
const READER = new URL("./workbook-cells.mjs", import.meta.url);

/** A full workbook of 5 MB unpacks to about 50 MB. */
const UNPACKED = { bytes: 100e6, entries: 1000 };
/** Spreadsheets shrink about tenfold. Only a bomb shrinks this much, once it is past a few MB. */
const SHRINKS = { times: 100, fromBytes: 10e6 };
const MOST = { sheets: 100, row: 500_000, characters: 50_000 };
const BUDGET = { heapMb: 320, seconds: 30, textBytes: 30e6 };

/** Its exit code for a file that it cannot parse. With 1, it could not start. */
const DAMAGED = 2;

const past = (limit: number, what: string) =>
  invalid(`The workbook has more than ${limit.toLocaleString("en")} ${what}.`);

/** Packed afresh and uncompressed, so that SheetJS can unpack no more than has been measured. */
async function measured(bytes: Uint8Array): Promise<Uint8Array> {
  const parts = [...(await openZip(bytes, UNPACKED))].filter(([path]) =>
    /\.(xml|rels)$/.test(path),
  );
  if (!parts.some(([path]) => /workbook\d*\.xml$/.test(path))) {
    const fix = "In your spreadsheet, save or export it as Excel (.xlsx) or CSV.";
    throw invalid(`The file is not an .xlsx workbook. ${fix}`);
  }
  const size = sumOf(parts, ([, { length }]) => length);
  if (size > Math.max(SHRINKS.fromBytes, bytes.length * SHRINKS.times)) {
    throw invalid(`The workbook unpacks to more than ${SHRINKS.times} times its size.`);
  }
  const unpacked = await Promise.all(parts.map(async ([path, file]) => [path, await file.read()]));
  return zipSync(Object.fromEntries(unpacked), { level: 0 });
}

/**
 * SheetJS parses a whole workbook at once, and cannot be stopped. In a process of its own it holds
 * up no request, and a file that exhausts its memory or its time ends nothing else.
 */
function cellsOf(zip: Uint8Array, maxRows: number): Promise<Cells> {
  const args = [`--max-old-space-size=${BUDGET.heapMb}`, fileURLToPath(READER), String(maxRows)];
  const limits = { timeout: BUDGET.seconds * 1000, maxBuffer: BUDGET.textBytes };
  const env = { ...process.env, NODE_OPTIONS: "" };
  return new Promise((resolve, reject) => {
    const reader = execFile(process.execPath, args, { ...limits, env }, (error, json) => {
      if (!error) resolve(JSON.parse(json));
      else if (error.code === DAMAGED) {
        reject(invalid("The workbook is damaged. Open it in a spreadsheet and save it again."));
      } else if (error.code === 1 || error.syscall) reject(error);
      else
        reject(invalid("The workbook is too large to read. Save only the sheet you need, as CSV."));
    });
    // A reader that ends early is reported above.
    reader.stdin?.on("error", () => {}).end(zip);
  });
}

function sheetOf({ name, rows }: Cells["sheets"][number]): Sheet {
  for (const [number, cells] of rows) {
    if (number > MOST.row) {
      const far = `Row ${number.toLocaleString("en")} of the sheet “${name.slice(0, 40)}” is filled`;
      throw invalid(`${far}. A sheet must end by row ${MOST.row.toLocaleString("en")}.`);
    }
    if (cells.some(({ length }) => length > MOST.characters)) {
      throw past(MOST.characters, "characters in a cell");
    }
  }
  return { name, rows: rows.flatMap(([number, cells]) => rowOf(number, cells) ?? []) };
}

/** The visible sheets of an .xlsx file, with at most `maxRows` filled rows of each. */
export async function readWorkbook(bytes: Uint8Array, maxRows: number) {
  const { sheets, date1904 } = await cellsOf(await measured(bytes), maxRows);
  if (sheets.length > MOST.sheets) throw past(MOST.sheets, "sheets");
  const dateSystem: DateSystem = date1904 ? 1904 : 1900;
  return { sheets: sheets.map(sheetOf), dateSystem };
}
