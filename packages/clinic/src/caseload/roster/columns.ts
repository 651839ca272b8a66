import { findHeader, HEADER_DEPTH, type Row, type Sheet } from "../../files/tables/sheet";
import { fold, quoted } from "./cells";
import { headerScore, hintsIn, mayMeanLastName, recognise } from "./headers";
import { ROSTER_FIELDS, type RosterChoices, type RosterField } from "./inputs";

export interface Column {
  readonly letter: string;
  readonly heading: string;
  readonly example: string;
  readonly field: RosterField | null;
}

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") +
  String.fromCharCode(65 + (index % 26));

export const columnName = ({ heading, letter }: Column) =>
  heading ? quoted(heading) : `column ${letter}`;

/** Where no name is known: the first of the widest rows, unless it holds a date or a number. */
function unknownHeader({ rows }: Sheet): Row | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const width = Math.max(...top.map(({ cells }) => cells.length));
  const row = top.find(({ cells }) => cells.length === width);
  return width > 1 && !row?.cells.some((cell) => /\d\d/.test(cell)) ? row : undefined;
}

/** Whether one column mostly includes another's words, as whole names include first names. */
function repeats(body: readonly Row[], whole: number, part: number): boolean {
  const top = body.slice(0, HEADER_DEPTH).filter(({ cells }) => cells[whole] && cells[part]);
  const spaced = (cell = "") => ` ${fold(cell)} `;
  const some = top.filter(({ cells }) => spaced(cells[whole]).includes(spaced(cells[part])));
  return some.length * 2 > top.length;
}

function suggestFields(headings: readonly string[], body: readonly Row[]): (RosterField | null)[] {
  const known = headings.map(recognise);
  const fields = known.map((one) =>
    one && !known.some((other) => other?.field === one.field && other.rank < one.rank)
      ? one.field
      : null,
  );
  const [first, hasLast] = [fields.indexOf("firstName"), fields.includes("lastName")];
  const holdsLastNames = (at: number) =>
    known[first]?.rank === 0 && mayMeanLastName(headings[at] ?? "") && !repeats(body, at, first);
  return fields.map((field, at) => {
    if (field !== "fullName" && field !== "lastThenFirst") return field;
    // Beside "Surname", "Name" is the first name. Beside both parts, it only repeats them.
    if (hasLast) return first < 0 ? "firstName" : null;
    return holdsLastNames(at) ? "lastName" : field;
  });
}

/** Which row names the columns, what each column holds, and the rows below. */
export function layOut(sheet: Sheet, choices: RosterChoices) {
  const header =
    choices.headerRow === undefined
      ? (findHeader(sheet, headerScore) ?? unknownHeader(sheet))
      : sheet.rows.find(({ number }) => number === choices.headerRow);
  const body = sheet.rows.filter(({ number }) => number > (header?.number ?? 0));
  const headings = header?.cells ?? [];
  const fields = choices.columns ?? suggestFields(headings, body);
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  const columns = Array.from(
    { length: width },
    (_, at): Column => ({
      letter: letterOf(at),
      heading: headings[at] ?? "",
      example: body.find(({ cells }) => cells[at])?.cells[at]?.slice(0, 60) ?? "",
      field: fields[at] ?? null,
    }),
  );
  return { header, body, columns };
}

/** Why these columns cannot be read as learners, if they cannot. */
export function columnsProblem(columns: readonly Column[]): string | undefined {
  const holding = (...fields: RosterField[]) =>
    columns.filter(({ field }) => field && fields.includes(field));
  const listed = (some: readonly Column[], word: string) =>
    some.slice(0, 12).map(columnName).join(word);

  const names = holding("firstName", "fullName", "lastThenFirst");
  if (names.length === 0) {
    const found = columns.filter(({ heading }) => heading);
    const seen =
      found.length > 0 ? `The headings are ${listed(found, ", ")}.` : "No row names the columns.";
    return `No column is known to hold first names or full names. ${seen}`;
  }
  const whole = holding("fullName", "lastThenFirst");
  const rivals = [
    names,
    whole.length > 0 ? [...whole, ...holding("lastName")] : [],
    ...ROSTER_FIELDS.map((field) => holding(field)),
  ].find((some) => some.length > 1);
  return rivals && `${listed(rivals, " and ")} seem to hold the same thing. Only one can be read.`;
}

const HINTED: Partial<Record<RosterField, string>> = {
  lastName: "last names",
  birthDate: "dates of birth",
  language: "languages",
  reference: "record numbers",
};

/** Names each filled column that is not read, though it looks like a field that no column holds. */
export function columnsDoubt(columns: readonly Column[]): string | undefined {
  const held = new Set(columns.map(({ field }) => field));
  const doubts = columns.flatMap((column) => {
    if (column.field || !column.example) return [];
    const missing = hintsIn(column.heading).find((field) => !held.has(field));
    return missing ? `${columnName(column)} is not read, but may hold ${HINTED[missing]}.` : [];
  });
  return doubts.slice(0, 12).join(" ") || undefined;
}

const NOTHING =
  /^([-–—?.]+|n\/?a|n\.a\.|na[nt]|nil|[(<]?(null|none|blank)[)>]?|\\N|unknown|not known|tb[cd]|desconocid[oa]|desconhecid[oa]|inconnue?|unbekannt|onbekend|sconosciut[oa]|غير معروف)$/i;

/** A cell, or "" where it only says that there is nothing to say. Null and Na are real names. */
export function cellOf({ cells }: Row, columns: readonly Column[], field: RosterField): string {
  const cell = cells[columns.findIndex((column) => column.field === field)];
  if (!cell) return "";
  const isName = field !== "birthDate" && field !== "language" && field !== "reference";
  return (isName ? /^([-–—.]+|n\/a)$/i : NOTHING).test(cell) ? "" : cell;
}
