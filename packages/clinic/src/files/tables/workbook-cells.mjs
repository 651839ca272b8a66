// A program of its own: an .xlsx file in, and its visible sheets' cells out, as text in JSON.
// Node runs this file as it stands, so it is JavaScript and imports nothing of Playpath's.
import { buffer } from "node:stream/consumers";
import { read, SSF, utils } from "@e965/xlsx";

/** Stands for a formula that was saved without its result. */
const UNCALCULATED = "#FORMULA!";

/** Such as 00000 or "A"000-00, but not 0.00 or #,##0. @param {string} format */
const padsWithZeros = (format) =>
  /^[^.,%e?/]*0[^.,%e?/]*(;|$)/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ""));

/**
 * A date as YYYY-MM-DD, and a record number with the zeros that its format shows.
 * @param {number} value
 * @param {string} format
 * @param {boolean} date1904
 * @returns {string}
 */
function numberText(value, format, date1904) {
  const date = value >= 1 && SSF.is_date(format) && SSF.format("yyyy-mm-dd", value, { date1904 });
  if (date) return date;
  // A spreadsheet keeps 15 digits. A longer number has lost its end, and must look it.
  if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
  const plain = String(Number(value.toPrecision(15)));
  return /^\d+$/.test(plain) && padsWithZeros(format) ? SSF.format(format, value) : plain;
}

/**
 * @param {import("@e965/xlsx").CellObject} cell
 * @param {boolean} date1904
 */
function cellText(cell, date1904) {
  const { t: type, v: value, z: format, f: formula } = cell;
  if (type === "z") return formula ? UNCALCULATED : "";
  if (type === "e") return utils.format_cell(cell) || "#ERROR!";
  if (type === "b") return value ? "TRUE" : "FALSE";
  if (type === "n") return numberText(Number(value), String(format ?? ""), date1904);
  return String(value);
}

// Whatever is thrown from here on is the fault of the file.
process.on("uncaughtException", () => process.exit(2));

const maxRows = Number(process.argv[2]);
const { Sheets, Workbook } = read(await buffer(process.stdin), {
  dense: true,
  sheetStubs: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
});
const date1904 = Boolean(Workbook?.WBProps?.date1904);

/** @param {string} name */
function filledRows(name) {
  const sheet = Sheets[name];
  if (!sheet) throw new Error("A sheet could not be parsed");
  /** @type {[number: number, cells: string[]][]} */
  const rows = [];
  // Unlike a loop, this passes over the rows that a sparse sheet lacks.
  sheet["!data"]?.forEach((/** @type {import("@e965/xlsx").CellObject[]} */ row, at) => {
    if (rows.length >= maxRows) return;
    const cells = Array.from(row, (cell) => (cell ? cellText(cell, date1904) : ""));
    const filled = cells.findLastIndex((cell) => cell.trim()) + 1;
    if (filled > 0) rows.push([at + 1, cells.slice(0, filled)]);
  });
  return rows;
}

const sheets = (Workbook?.Sheets ?? [])
  .filter(({ Hidden }) => !Hidden)
  .map(({ name = "" }) => ({ name, rows: filledRows(name) }));
process.stdout.write(JSON.stringify({ sheets, date1904 }));
