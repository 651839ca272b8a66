import { MAX_COLUMNS, type Row, rowOf, tooManyColumns } from "./sheet";
import { type Attributes, damagedWorkbook, walkXml, workbookPast } from "./workbook-xml";

export interface Lookups {
  readonly strings: readonly string[];
  /** By a cell's style. */
  readonly numberReaders: readonly ((value: number) => string)[];
  /** By all of the workbook's sheets so far. */
  readonly used: { cells: number; characters: number };
}

/** One cell can stand for a thousand empty ones before it, or for a long shared string. */
const MOST = { cells: 5e6, characters: 50e6, strings: 2e6 };
/** Excel allows 32,767, and Google Sheets this many. */
const LONGEST_CELL = 50_000;

function joined(start: string, more: string): string {
  if (start.length + more.length > LONGEST_CELL)
    throw workbookPast(LONGEST_CELL, "characters in a cell");
  return start + more;
}

/** Stands for a formula that was saved without its result. */
const UNCALCULATED = "#FORMULA!";

/** Text runs, but for the pronunciation guides that Japanese workbooks add. */
const isText = (name: string, parent: string | undefined) => name === "t" && parent !== "rPh";

const unescaped = (text: string) =>
  text.replace(/_x([0-9a-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

export async function readSharedStrings(bytes: Uint8Array | undefined): Promise<string[]> {
  const strings: string[] = [];
  let runs = "";
  await walkXml(bytes, {
    close(name, text, parent) {
      if (isText(name, parent)) runs = joined(runs, text);
      if (name !== "si") return;
      if (strings.push(unescaped(runs)) > MOST.strings) throw workbookPast(MOST.strings, "texts");
      runs = "";
    },
  });
  return strings;
}

/** "C7" is column 2. */
const columnOf = (address: string) =>
  [...address.replace(/[^A-Z]/g, "")].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0) -
  1;

function shown({ t: type = "n", s: style }: Attributes, value: string, lookups: Lookups): string {
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type === "n" && Number.isFinite(Number(value))) {
    return lookups.numberReaders[Number(style ?? 0)]?.(Number(value)) ?? value;
  }
  if (type !== "s") return unescaped(value);
  const shared = lookups.strings[Number(value)];
  if (shared === undefined) throw damagedWorkbook();
  return shared;
}

/** Reads at most `maxRows` filled rows, each cell as text. */
export async function readWorksheet(bytes: Uint8Array, lookups: Lookups, maxRows: number) {
  const rows: Row[] = [];
  let number = 0;
  let cells: string[] = [];
  let column = -1;
  let cell: Attributes = {};
  let value = "";
  let isFormula = false;

  function endCell() {
    if (value === "" && (!isFormula || cell.t === "str")) return;
    if (column >= MAX_COLUMNS) throw tooManyColumns(number);
    const text = value === "" ? UNCALCULATED : shown(cell, value, lookups);
    const { used } = lookups;
    used.cells += Math.max(0, column + 1 - cells.length);
    used.characters += text.length;
    for (const what of ["cells", "characters"] as const) {
      if (used[what] > MOST[what]) throw workbookPast(MOST[what], what);
    }
    cells[column] = text;
  }

  await walkXml(bytes, {
    open(name, attributes) {
      if (name === "row") [number, cells, column] = [Number(attributes.r) || number + 1, [], -1];
      if (name !== "c") return;
      column = attributes.r ? columnOf(attributes.r) : column + 1;
      [cell, value, isFormula] = [attributes, "", false];
    },
    close(name, text, parent) {
      if (name === "v" || isText(name, parent)) value = joined(value, text);
      else if (name === "f") isFormula = true;
      else if (name === "c") endCell();
      else if (name === "row" && parent === "sheetData" && rows.length < maxRows) {
        const row = rowOf(number, cells);
        if (row) rows.push(row);
      }
    },
    isDone: () => rows.length >= maxRows,
  });
  return rows;
}
