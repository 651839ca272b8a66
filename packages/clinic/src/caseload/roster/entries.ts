import { cleanName } from "@playpath/game-core";
import type { Row } from "../../files/tables/sheet";
import {
  inTurns,
  type Name,
  nameProblem,
  quoted,
  readLanguage,
  splitName,
  westernDigits,
} from "./cells";
import { type Column, cellOf } from "./columns";
import type { DateColumn } from "./dates";
import type { RosterField } from "./inputs";
import { isAnotherHeader, isLone } from "./other-rows";

export interface RosterLearner extends Name {
  readonly birthDate: string | null;
  /** A language tag, which may not be installed. */
  readonly language: string | null;
  readonly reference: string | null;
}

export interface Entry {
  readonly row: number;
  readonly learner: RosterLearner;
  readonly problems: readonly string[];
}

const FORMULA_ERROR = /^#([A-Z/0¡¿]+[!?]|N\/[AD]|#+)$/;
const MAX_REFERENCE = 60;

function nameIn(cell: (field: RosterField) => string): Name {
  const typed = (field: RosterField) =>
    cleanName(cell(field)).replace(/[‘’ʼ]/g, "'").replace(/[‐‑–]/g, "-");
  const whole = typed("fullName") || typed("lastThenFirst");
  const { firstName, lastName } = whole
    ? splitName(whole, !cell("fullName"))
    : { firstName: typed("firstName"), lastName: typed("lastName") };
  return { firstName, lastName: `${lastName} ${typed("secondLastName")}`.trim() };
}

/** Short enough for a list. */
export function shownName(row: Row, columns: readonly Column[]): string {
  const { firstName, lastName } = nameIn((field) => cellOf(row, columns, field));
  return `${firstName} ${lastName}`.trim().slice(0, 80);
}

function referenceProblem(reference: string): string | undefined {
  const it = `The record number ${quoted(reference)}`;
  if (reference.length > MAX_REFERENCE) return `${it} is longer than ${MAX_REFERENCE} characters.`;
  if (/^\d([.,]\d+)?E\+\d+$/i.test(reference)) {
    return `${it} was shortened by a spreadsheet. Format the column as text and enter it again.`;
  }
  return undefined;
}

interface Table {
  readonly header: Row | undefined;
  readonly rows: readonly Row[];
  readonly columns: readonly Column[];
  readonly dates: DateColumn;
}

/** Makes what is wrong with a row as a whole plain, before its cells are blamed. */
function shapeChecker({ header, rows, columns }: Table) {
  const mostAreFuller = rows.filter(isLone).length * 2 < rows.length;
  const named = Math.max(
    header?.cells.length ?? 0,
    columns.findLastIndex(({ field }) => field) + 1,
  );
  return (row: Row): string | undefined => {
    const error = row.cells.find((cell, at) => columns[at]?.field && FORMULA_ERROR.test(cell));
    if (error)
      return `A cell shows ${quoted(error)}, a spreadsheet's error, in place of its value.`;
    // As a role, "student" is no heading.
    if (isAnotherHeader(row.cells.filter((_, at) => columns[at]?.field !== "role")))
      return "Another table seems to begin here. Import each by itself.";
    if (header && row.cells.length > named) {
      return `${quoted(row.cells.at(-1) ?? "")} is in a column that has no heading. Give it one, or put quotation marks round any cell that holds the separator.`;
    }
    if (mostAreFuller && isLone(row)) {
      return `The row holds only ${quoted(row.cells.at(-1) ?? "")}. If that is a learner, fill in another of their details.`;
    }
    return undefined;
  };
}

export async function readEntries(table: Table): Promise<Entry[]> {
  const shapeProblem = shapeChecker(table);
  const tags = new Map<string, string | undefined>([["", undefined]]);

  const entries: Entry[] = [];
  await inTurns(table.rows, (row) => {
    const cell = (field: RosterField) => cellOf(row, table.columns, field);
    const { firstName, lastName } = nameIn(cell);
    const [born, spoken] = [cell("birthDate"), cell("language")];
    const reference = westernDigits(cell("reference"));
    const birth = born ? table.dates.read({ row: row.number, value: born }) : {};
    if (!tags.has(spoken)) tags.set(spoken, spoken.length > 80 ? undefined : readLanguage(spoken));
    const language = tags.get(spoken) ?? null;

    const problems = [
      firstName ? nameProblem(firstName, "first name") : "The first name is missing.",
      lastName && nameProblem(lastName, "last name"),
      birth.problem,
      spoken &&
        !language &&
        `${quoted(spoken)} is not one language. Write a name or code, such as English or en.`,
      referenceProblem(reference),
    ].flatMap((problem) => problem || []);
    const shape = shapeProblem(row);
    entries.push({
      row: row.number,
      learner: {
        firstName,
        lastName,
        birthDate: birth.date ?? null,
        language,
        reference: reference || null,
      },
      problems: shape ? [shape] : problems,
    });
  });
  return entries;
}
