import { posix } from "node:path";
import { type Archive, readZip } from "../archives/read-zip";
import { Refusal } from "../refusal";
import { builtInFormat, type DateSystem, numberReader } from "./number-format";
import type { Sheet } from "./sheet";
import { damagedWorkbook, elementsOf, workbookPast } from "./workbook-xml";
import { readSharedStrings, readWorksheet } from "./worksheet";

/** A full workbook of 5 MB unpacks to about 50 MB. */
const UNPACKED = { bytes: 100e6, entries: 1000 };
const MAX_SHEETS = 100;

/** The parts that one part refers to. Each kind is the last word of a long address. */
async function relations(archive: Archive, part: string) {
  const { dir, base } = posix.parse(part);
  const list = archive.get(posix.join(dir, "_rels", `${base}.rels`));
  return (await elementsOf(list, "Relationships", "Relationship")).map(
    ({ Id: id, Type = "", Target = "" }) => {
      const path = posix.resolve("/", dir, Target).slice(1);
      return { id, kind: posix.basename(Type), path, bytes: archive.get(path) };
    },
  );
}

async function numberReadersOf(styles: Uint8Array | undefined, system: DateSystem) {
  const custom = await elementsOf(styles, "numFmts", "numFmt");
  const codes = new Map(custom.map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return (await elementsOf(styles, "cellXfs", "xf")).map(({ numFmtId }) =>
    numberReader(codes.get(numFmtId) ?? builtInFormat(Number(numFmtId)), system),
  );
}

/** The visible sheets of an .xlsx file, with at most `maxRows` filled rows of each. */
export async function readWorkbook(bytes: Uint8Array, maxRows: number) {
  const archive = await readZip(bytes, UNPACKED);
  const book = (await relations(archive, "")).find(({ kind }) => kind === "officeDocument");
  if (!book?.path.endsWith("workbook.xml")) {
    const fix = "In your spreadsheet, save or export it as Excel (.xlsx) or CSV.";
    throw new Refusal("invalid", `The file is not an .xlsx workbook. ${fix}`);
  }
  const parts = await relations(archive, book.path);
  const part = (wanted: string) => parts.find(({ kind }) => kind === wanted)?.bytes;
  const [properties] = await elementsOf(book.bytes, "workbook", "workbookPr");
  const dateSystem: DateSystem = /^(1|true)$/.test(properties?.date1904 ?? "") ? 1904 : 1900;
  const lookups = {
    strings: await readSharedStrings(part("sharedStrings")),
    numberReaders: await numberReadersOf(part("styles"), dateSystem),
    used: { cells: 0, characters: 0 },
  };

  const listed = await elementsOf(book.bytes, "sheets", "sheet");
  if (listed.length > MAX_SHEETS) throw workbookPast(MAX_SHEETS, "sheets");
  const sheets: Sheet[] = [];
  for (const { name = "", state = "visible", ...rest } of listed) {
    if (state !== "visible") continue;
    const [, id] = Object.entries(rest).find(([key]) => key.endsWith(":id")) ?? [];
    const { path = "" } = parts.find((one) => one.id === id) ?? {};
    const xml = archive.get(path);
    // Each part is read once, however many sheets name it.
    if (!xml || !archive.delete(path)) throw damagedWorkbook();
    sheets.push({ name, rows: await readWorksheet(xml, lookups, maxRows) });
  }
  return { sheets, dateSystem };
}
