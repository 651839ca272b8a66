import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { invalid } from "../../base/refusal";
import { CSV_TYPE, csvFile } from "../../files/csv";
import { readTable } from "../../files/tables/read-table";
import { findHeader } from "../../files/tables/sheet";
import { DRAFT_LIMITS } from "./document";
import { partsOf } from "./language";
import { openLibrary } from "./library";
import { openDraft } from "./storage";

const COLUMNS = ["part", "key", "english", "translation"] as const;
const MAX_ROWS = 20_000;
const SAVE_AS = "Save it as .xlsx or as CSV UTF-8, and add that copy.";

async function openLanguageDraft(actor: StaffActor, draftId: string) {
  const { db } = backendOf(actor);
  const { key, document } = await openDraft(db, actor, draftId);
  if (document.kind !== "locale") throw invalid("Only a language has a spreadsheet.");
  const parts = partsOf(key, await openLibrary(db, actor));
  return { language: key, words: document.words, parts };
}

/** Every string beside its English, for a translator who has no sign-in. */
export async function writeTranslationSheet(actor: StaffActor, draftId: string) {
  const { language, words, parts } = await openLanguageDraft(actor, draftId);
  const rows = parts.flatMap(({ group, english }) =>
    Object.entries(english).map(([key, text]) => [group, key, text, words[group]?.[key]?.text]),
  );
  return {
    fileName: `playpath-${language}.csv`,
    mediaType: CSV_TYPE,
    chunks: [csvFile(COLUMNS, rows)],
  };
}

async function readRows(bytes: Uint8Array) {
  const named = (cells: readonly string[]) => cells.map((cell) => cell.toLowerCase());
  const score = (cells: readonly string[]) =>
    COLUMNS.filter((one) => named(cells).includes(one)).length;
  const { sheets, encoding } = await readTable(bytes, { score, maxRows: MAX_ROWS });
  for (const sheet of sheets) {
    const header = findHeader(sheet, score);
    if (!header || score(header.cells) < COLUMNS.length) continue;
    const places = COLUMNS.map((column) => named(header.cells).indexOf(column));
    const rows = sheet.rows
      .filter(({ number }) => number > header.number)
      .map(({ number, cells }) => {
        const [group = "", stringKey = "", , text = ""] = places.map((at) => cells[at]);
        return { number, group, stringKey, text };
      });
    return { rows, encoding };
  }
  throw invalid(`The file needs the columns that it was downloaded with: ${COLUMNS.join(", ")}.`);
}

/** The translations in a spreadsheet, for the editor to take in. It changes nothing itself. */
export async function readTranslationSheet(actor: StaffActor, draftId: string, bytes: Uint8Array) {
  requireAdmin(actor);
  const { parts } = await openLanguageDraft(actor, draftId);
  const { rows, encoding } = await readRows(bytes);
  const filled = rows.filter(({ text }) => text);
  for (const { number, text } of filled) {
    if (text.length > DRAFT_LIMITS.line) {
      throw invalid(`Row ${number} has more than ${DRAFT_LIMITS.line} characters.`);
    }
    // What Excel's plain CSV makes of letters that its code page lacks.
    if (/\?{4}/.test(text)) {
      throw invalid(`The letters in row ${number} have become question marks. ${SAVE_AS}`);
    }
  }
  const lines = filled
    .filter(({ group, stringKey }) =>
      parts.some((part) => part.group === group && Object.hasOwn(part.english, stringKey)),
    )
    .map(({ group, stringKey, text }) => ({ group, stringKey, text }));
  return { lines, unknown: filled.length - lines.length, encoding };
}

export type TranslationSheet = Awaited<ReturnType<typeof readTranslationSheet>>;
