import { setImmediate } from "node:timers/promises";
import { invalid } from "../../base/refusal";
import { readTable, type Table } from "../../files/tables/read-table";
import { findHeader, HEADER_DEPTH, type Row, type Sheet } from "../../files/tables/sheet";
import { latestBirthDate } from "../../learners/inputs";
import { quoted, spellingsIn } from "./cells";
import { cellOf, columnsDoubt, columnsProblem, layOut } from "./columns";
import { type DateQuestion, readDateColumn } from "./dates";
import { readEntries, shownName } from "./entries";
import { headerScore, orderStatedIn } from "./headers";
import { namesakesIn, withoutRepeats } from "./identity";
import { ROSTER_LIMITS, type RosterChoices } from "./inputs";
import { outsidersIn, rolesDoubt, siftRows } from "./other-rows";

/** Room for a title, and for the headers and footers of printed pages. */
const MAX_FILLED_ROWS = ROSTER_LIMITS.rows * 1.1 + HEADER_DEPTH;

const textOf = ({ number, cells }: Row) => ({
  row: number,
  text: cells.filter(Boolean).slice(0, 8).join(", ").slice(0, 100),
});

/** The sheets that may be the roster: those with known headings over some rows, else all. */
function likelySheets(filled: readonly Sheet[], chosen: string | undefined): readonly Sheet[] {
  if (chosen !== undefined) {
    const named = filled.filter(({ name }) => name.toLowerCase() === chosen.toLowerCase());
    if (named.length === 0) throw invalid(`The file has no filled sheet named ${quoted(chosen)}.`);
    return named;
  }
  const rosters = filled.filter((sheet) => {
    const header = findHeader(sheet, headerScore);
    return header && header !== sheet.rows.at(-1) && !columnsProblem(layOut(sheet, {}).columns);
  });
  return rosters.length > 0 ? rosters : filled;
}

async function readSheet(sheet: Sheet, { dateSystem }: Table, choices: RosterChoices, now: Date) {
  const { header, body, columns } = layOut(sheet, choices);
  const sifted = siftRows(body, header);
  if (sifted.rows.length > ROSTER_LIMITS.rows || sheet.rows.length >= MAX_FILLED_ROWS) {
    throw invalid(
      `A roster can have at most ${ROSTER_LIMITS.rows.toLocaleString("en")} rows. Split it into several files.`,
    );
  }
  const cause = columnsProblem(columns);
  if (!cause && sifted.rows.length === 0) {
    throw invalid("The file names its columns, but has no learners below them.");
  }
  const leftOut = new Set(choices.leaveOut);
  const kept = cause ? [] : sifted.rows.filter(({ number }) => !leftOut.has(number));
  const outsiders = outsidersIn(kept, columns);
  const outside = new Set(outsiders.map(({ row }) => row));
  const rows = kept.filter((row) => !outside.has(row));
  const dates = readDateColumn(
    rows
      .map((row) => ({ row: row.number, value: cellOf(row, columns, "birthDate") }))
      .filter(({ value }) => value),
    { today: latestBirthDate(now), system: dateSystem },
    {
      chosen: choices.dates,
      stated: orderStatedIn(columns.find(({ field }) => field === "birthDate")?.heading ?? ""),
    },
  );
  const read = await readEntries({ header, rows, columns, dates });
  // Until the dates are settled, rows cannot be told apart by them.
  const isOpen = dates.question && !choices.dates;
  const { entries, repeats } = isOpen ? { entries: read, repeats: [] } : await withoutRepeats(read);

  const repeated = new Set(repeats);
  const skip = (why: "note" | "repeat" | "left_out", some: readonly Row[], only?: Set<number>) =>
    some.filter(({ number }) => only?.has(number) ?? true).map((row) => ({ ...textOf(row), why }));
  const skipped = [
    ...skip("left_out", sifted.rows, leftOut),
    ...skip("note", sifted.notes),
    ...skip("repeat", rows, repeated),
    ...outsiders.map(({ row, why, value }) => ({
      row: row.number,
      text: `${shownName(row, columns)} (${value.slice(0, 40)})`,
      why,
    })),
  ].sort((a, b) => a.row - b.row);
  const undated = dates.placeholders.map(({ row, value }) => ({ row, text: value.slice(0, 40) }));
  const earlier = new Map(isOpen ? [] : namesakesIn(entries).map(({ row, of }) => [row, of]));
  const namesakes = rows.flatMap((row) => {
    const of = earlier.get(row.number);
    return of ? { row: row.number, text: shownName(row, columns), of } : [];
  });
  return {
    /** 0 when no row names the columns. */
    headerRow: header?.number ?? 0,
    columns,
    cause,
    dates,
    entries,
    /** Rows below the header that are not read as learners. */
    skipped,
    /** Rows whose date of birth is a placeholder, which is their text. */
    undated,
    /** Rows that are kept as learners, though nothing tells them from an earlier row. */
    namesakes,
  };
}

/** Reads a file as far as it can be read without guessing. Refuses one that is no table at all. */
export async function readRoster(bytes: Uint8Array, choices: RosterChoices, now: Date) {
  if (bytes.length > ROSTER_LIMITS.bytes) {
    throw invalid(`A roster can be at most ${ROSTER_LIMITS.bytes / 1e6} MB.`);
  }
  const request = { score: headerScore, maxRows: MAX_FILLED_ROWS, encoding: choices.encoding };
  const table = await readTable(bytes, request);
  await setImmediate();
  const filled = table.sheets.filter(({ rows }) => rows.length > 0);
  const likely = likelySheets(filled, choices.sheet);
  const [sheet] = likely;
  if (!sheet) throw invalid("The file is empty.");
  const { cause, dates, ...read } = await readSheet(sheet, table, choices, now);

  const { encoding } = table;
  const isSure = !encoding || (encoding.startsWith("utf") && !choices.encoding);
  const questions: RosterQuestion[] = [];
  if (likely.length > 1) questions.push({ about: "sheet", sheets: likely.map(({ name }) => name) });
  const doubts = [rolesDoubt(read.columns), columnsDoubt(read.columns)].filter(Boolean);
  const doubt = choices.columns ? "" : doubts.join(" ");
  if (cause) questions.push({ about: "columns", cause });
  else if (doubt) questions.push({ about: "columns", cause: doubt, canStand: true });
  if (dates.question && !choices.dates) questions.push({ about: "dates", ...dates.question });
  return {
    ...read,
    /** Null for a workbook. */
    encoding,
    /** Names for a person to check, since an encoding that is not Unicode can be mistaken. */
    spellings: isSure ? [] : spellingsIn(read.entries.map(({ learner }) => learner)),
    sheets: filled.map(({ name }) => name),
    sheet: sheet.name,
    firstRows: sheet.rows
      .filter(({ number }, at) => at < 10 || number === read.headerRow)
      .map(textOf),
    dateOrder: dates.order,
    dateQuestion: dates.question,
    questions,
  };
}
export type Roster = Awaited<ReturnType<typeof readRoster>>;

/** What only a person can settle. Nothing is imported while one is open. */
export type RosterQuestion =
  | { about: "spellings"; spellings: readonly string[] }
  | { about: "sheet"; sheets: readonly string[] }
  /** With `canStand`, choosing the columns as they are answers it. */
  | { about: "columns"; cause: string; canStand?: true }
  | ({ about: "dates" } & DateQuestion);

const inWords = (date: string) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

export function describeQuestion(question: RosterQuestion): string {
  switch (question.about) {
    case "spellings":
      return `The file does not say how it is encoded. Choose the encoding in which ${question.spellings.map(quoted).join(", ")} would be spelled right.`;
    case "sheet":
      return `Several sheets could be the roster: ${question.sheets.map(quoted).join(", ")}.`;
    case "columns":
      return question.cause;
    case "dates": {
      const readings = question.readings.map(({ date, order }) => `${inWords(date)} (${order})`);
      return `Row ${question.row}: The date ${quoted(question.value)} could be ${readings.join(" or ")}.`;
    }
  }
}
