import { Refusal } from "../../base/refusal";
import { isZip } from "../archives/read-zip";
import { decodeText } from "../decode-text";
import type { Encoding } from "../encodings";
import { readDelimited } from "./delimited";
import type { HeaderScore, Sheet } from "./sheet";
import { type DateSystem, readWorkbook } from "./workbook";

export interface TableRequest {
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
  if (other) throw new Refusal("invalid", other[1]);

  const decoded = decodeText(bytes, encoding);
  if (!decoded) throw new Refusal("invalid", `The file is not text or a workbook. ${SAVE_AS}`);
  if (/^\s*<[?!a-z]/i.test(decoded.text)) {
    throw new Refusal("invalid", `The file is a web page or XML, not a table. ${SAVE_AS}`);
  }
  return { sheet: readDelimited(decoded.text, score, maxRows), encoding: decoded.encoding };
}

/** A spreadsheet's cells as text, from a workbook or a text file. */
export async function readTable(bytes: Uint8Array, request: TableRequest): Promise<Table> {
  if (isZip(bytes)) return { ...(await readWorkbook(bytes, request.maxRows)), encoding: null };
  const { sheet, encoding } = readTextTable(bytes, request);
  return { sheets: [sheet], encoding, dateSystem: 1900 };
}
