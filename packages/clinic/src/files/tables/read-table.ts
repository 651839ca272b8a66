import Papa from "papaparse";
import { invalid } from "../../base/refusal";
import { decodeText } from "../decode-text";
import type { Encoding } from "../inputs";
import { isZip } from "../read-zip";
import { findHeader, HEADER_DEPTH, type HeaderScore, type Row, rowOf, type Sheet } from "./sheet";
import { type DateSystem, readWorkbook } from "./workbook";

const SEPARATORS = [",", "\t", ";", "|", "،", "؛"];

/** Excel's own way to name the separator, on a first line. */
const DECLARATION = /^"?sep=(.)"?[,;\t ]*$/im;

function parse(text: string, delimiter: string, maxRows: number) {
  const rows: Row[] = [];
  let number = 0;
  let line = 1;
  let badQuote: number | undefined;
  // A quote opens a field only as its first character, and people type a space before it.
  const tight = text.replace(new RegExp(`(?<=^|[\\${delimiter}]) +"`, "gm"), '"');
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      const row = rowOf(++number, data);
      if (errors.length > 0) badQuote ??= number;
      const saved = { line, width: data.length };
      // A quoted cell may hold line breaks of its own.
      line += data.join("").split("\n").length;
      if (row && rows.push({ ...row, saved }) >= maxRows) parser.abort();
    },
  });
  return { name: "", rows, badQuote };
}

/** First by the column names that it reveals, then by how evenly it divides the rows below. */
function merit(sheet: Sheet, score: HeaderScore): number {
  const header = findHeader(sheet, score);
  const below = sheet.rows.filter(({ number }) => number > (header?.number ?? 0));
  const share = (fits: (width: number) => boolean) =>
    below.filter(({ cells }) => fits(cells.length)).length / (below.length + 1);
  if (!header) return share((width) => width > 1);
  return score(header.cells) + share((width) => width <= header.cells.length);
}

function chooseSeparator(text: string, score: HeaderScore): string {
  const start = text.slice(0, 100_000);
  const merits = SEPARATORS.map((separator) => {
    const sheet = parse(start, separator, HEADER_DEPTH * 2);
    return merit(sheet, score);
  });
  return SEPARATORS[merits.indexOf(Math.max(...merits))] ?? ",";
}

/** Reads at most `maxRows` filled rows. */
function readDelimited(raw: string, score: HeaderScore, maxRows: number): Sheet {
  // An old export ends with Ctrl-Z, and a copy from a chat keeps its code fence.
  const lines = raw.replace(/\r{1,2}\n|\r/g, "\n").replace(/^```\w*$/gm, "");
  const whole = lines.endsWith("\x1a") ? lines.slice(0, -1) : lines;
  const declaration = DECLARATION.exec(whole.slice(0, 100));
  const declared = SEPARATORS.find((separator) => separator === declaration?.[1]);
  const text = declaration ? whole.replace(DECLARATION, "") : whole;

  const { badQuote, ...sheet } = parse(text, declared ?? chooseSeparator(text, score), maxRows);
  if (badQuote !== undefined) {
    const cause = "a quotation mark that is not closed where its cell ends";
    throw invalid(`Row ${badQuote} has ${cause}. Remove it, or add its pair.`);
  }
  return sheet;
}

interface TableRequest {
  readonly score: HeaderScore;
  /** Filled rows beyond this many are left unread. Ask for more than you will accept. */
  readonly maxRows: number;
  readonly encoding?: Encoding | undefined;
}

export interface Table {
  readonly sheets: readonly Sheet[];
  /** Null for a workbook. */
  readonly encoding: Encoding | null;
  readonly dateSystem: DateSystem;
}

const SAVE_AS = "Open it in your spreadsheet and save it as .xlsx or CSV.";

/** By how the file begins, whatever its name says. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\xd0\xcf.\xe0/, `The file is an old Excel workbook (.xls), or has a password. ${SAVE_AS}`],
  [/^%PDF/, "The file is a PDF. Ask for the same list as .xlsx or CSV."],
  [/^{\\rtf/, "The file is a text document. Copy its table into a spreadsheet first."],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, "The file is a picture, not a table."],
];

/** CSV and its kin, however they were saved. */
export function readTextTable(bytes: Uint8Array, { score, maxRows, encoding }: TableRequest) {
  const start = Buffer.from(bytes.subarray(0, 100)).toString("latin1");
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (other) throw invalid(other[1]);

  const decoded = decodeText(bytes, encoding);
  if (!decoded) throw invalid(`The file is not text or a workbook. ${SAVE_AS}`);
  if (/^\s*<[?!a-z]/i.test(decoded.text)) {
    throw invalid(`The file is a web page or XML, not a table. ${SAVE_AS}`);
  }
  return { sheet: readDelimited(decoded.text, score, maxRows), encoding: decoded.encoding };
}

/** A spreadsheet's cells as text, from a workbook or a text file. */
export async function readTable(bytes: Uint8Array, request: TableRequest): Promise<Table> {
  if (isZip(bytes)) return { ...(await readWorkbook(bytes, request.maxRows)), encoding: null };
  const { sheet, encoding } = readTextTable(bytes, request);
  return { sheets: [sheet], encoding, dateSystem: 1900 };
}
