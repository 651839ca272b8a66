/** Text that the program made, such as a date, which a spreadsheet may read as it likes. */
interface Literal {
  readonly literal: string;
}

export const literal = (value: string): Literal => ({ literal: value });

/** A string is taken for something that a person typed, and stays text in a spreadsheet. */
export type Cell = string | number | boolean | Date | Literal | null | undefined;

/** Where decimals are written with a comma, Excel expects semicolons between cells. */
type Separator = "," | ";";

export const CSV_TYPE = "text/csv; charset=utf-8";

/** Without it, Excel reads UTF-8 as the computer's old code page. */
const BYTE_ORDER_MARK = "\uFEFF";

const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@#＝＋－＠])/;
const NUMBER_OR_DATE = /^(?=\D*\d)[\d\s.,:/%()$£€+-]+(?:e[+-]?\d+|[ap]m?)?\s*$/i;
const NAMED_DATE =
  /^(?=\D*\d)[\d\s./-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d\s.,/-]*$/i;
const TRUTH_VALUE = /^\s*(?:true|false)\s*$/i;

/** A spreadsheet would run such text, or turn it into something else: 00417 into 417. */
const wouldChange = (text: string) =>
  FORMULA.test(text) ||
  NUMBER_OR_DATE.test(text) ||
  NAMED_DATE.test(text) ||
  TRUTH_VALUE.test(text);

function fieldOf(cell: Cell, separator: Separator): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell === "number") {
    return separator === ";" ? String(cell).replace(".", ",") : String(cell);
  }
  if (cell instanceof Date) return cell.toISOString();
  const text = typeof cell !== "string" ? cell.literal : wouldChange(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Some cells of a line, without its ending. */
export const csvFields = (cells: readonly Cell[], separator: Separator = ",") =>
  cells.map((cell) => fieldOf(cell, separator)).join(separator);

export const csvRow = (cells: readonly Cell[], separator: Separator = ",") =>
  `${csvFields(cells, separator)}\r\n`;

/** The first line of a file. */
export const csvHeader = (names: readonly string[], separator: Separator = ",") =>
  BYTE_ORDER_MARK + csvRow(names, separator);

/** A whole file, for a table that is known to be small. */
export const csvFile = (names: readonly string[], rows: readonly (readonly Cell[])[]) =>
  csvHeader(names) + rows.map((row) => csvRow(row)).join("");
