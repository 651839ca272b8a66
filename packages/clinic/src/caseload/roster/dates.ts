import { DAY_MS } from "@playpath/game-core";
import type { DateSystem } from "../../files/tables/workbook";
import { EARLIEST_BIRTH_DATE } from "../../learners/inputs";
import { fold, quoted, westernDigits } from "./cells";
import { DATE_ORDERS, type DateOrder } from "./inputs";

/** One date, or the date that each order would make of it. Null where there is no such day. */
type DateReading = string | null | Record<DateOrder, string | null>;

interface Calendar {
  readonly today: string;
  readonly system: DateSystem;
}

/** Day zero of each date system. The 1900 one counts a 29 February that never was. */
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

/** The calendar date of a spreadsheet's day number. */
const serialDate = (serial: number, system: DateSystem) =>
  new Date(DAY_ZERO[system] + serial * DAY_MS).toISOString().slice(0, 10);

const SPELLED_IN = ["en-GB", "en-US", "es", "ar", "ar-SY", "ar-MA", "fr", "de", "pt", "it", "nl"];

function spellings(part: "month" | "weekday", length: number, dateAt: (at: number) => number) {
  const dates = Array.from({ length }, (_, at) => dateAt(at));
  const formats = SPELLED_IN.flatMap((locale) =>
    ["long", "short"].map(
      (style) => new Intl.DateTimeFormat(locale, { [part]: style, timeZone: "UTC" }),
    ),
  );
  return new Map(
    formats.flatMap((format) =>
      dates.map((date, at) => [fold(format.format(date)), at + 1] as const),
    ),
  );
}

let names: { months: Map<string, number>; weekdays: Map<string, number> } | undefined;

function calendarNames() {
  names ??= {
    months: spellings("month", 12, (month) => Date.UTC(2001, month)),
    weekdays: spellings("weekday", 7, (day) => Date.UTC(2001, 0, day + 1)),
  };
  return names;
}

/** A two-digit year is the latest that puts the birth in the past. */
function dateOf(today: string, year = "", month = "", day = ""): string | null {
  if (!/^(\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(month) || !/^\d\d?$/.test(day)) return null;
  const inYear = (full: string) => `${full}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const recent = inYear(year.length === 2 ? `20${year}` : year);
  const date = year.length === 2 && recent > today ? inYear(`19${year}`) : recent;
  return new Date(date).toJSON()?.startsWith(date) ? date : null;
}

/** "14 March 2018", "Wed, Mar 14th, 2018", "14-mar-18", "14 de marzo de 2018". */
function withMonthName(text: string, today: string): string | null {
  const { months, weekdays } = calendarNames();
  const bare = fold(text).replace(/(?<=\d)(st|nd|rd|th|er|o)\b|\b(of|the|del?)\b/g, " ");
  const words = bare.match(/\p{L}+/gu) ?? [];
  const monthOf = (some: string[]) => months.get(some.join(" "));
  const month =
    monthOf(words) ?? (weekdays.has(words[0] ?? "") ? monthOf(words.slice(1)) : undefined);
  const [first = "", second, ...more] = bare.match(/\d+/g) ?? [];
  if (!month || more.length > 0) return null;
  const [year, day] = first.length === 4 ? [first, second] : [second, first];
  return dateOf(today, year, String(month), day);
}

const TIME =
  /(T|,? (at )?)\d\d?:\d\d(:\d\d([.,]\d+)?)? ?([ap]\.? ?m\.?|[صم])? ?(Z|UTC|GMT)?( ?[+-]\d\d(:?\d\d)?)?$/i;

/** Midnight east of Greenwich, written in UTC, falls on the day before the birthday. */
const mayBeDayBefore = (cell: string) =>
  /[T ](1[3-9]|2[0-3]):[03]0:00(\.0+)? ?(Z|UTC|\+00(:?00)?)$/i.test(cell);

function readDate(cell: string, { today, system }: Calendar): DateReading {
  if (cell.length > 80) return null;
  const text = westernDigits(cell.normalize("NFKC"))
    .replace(/\p{Pd}/gu, "-")
    .replace(TIME, "");
  // A number of four digits is likelier a year than a day of the 1920s.
  if (/^\d{5}([.,]\d+)?$/.test(text)) return serialDate(Number.parseInt(text, 10), system);

  const [, a = "", b, c = ""] =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ??
    /^(\d+)[-/.\\ 年년]+(\d+)[-/.\\ 月월]+(\d+)[.日일]?$/.exec(text) ??
    [];
  if (!a) return withMonthName(text, today);
  if (a.length === 4) return dateOf(today, a, b, c);
  return {
    "day-first": dateOf(today, c, b, a),
    "month-first": dateOf(today, c, a, b),
    "year-first": c.length <= 2 ? dateOf(today, a, b, c) : null,
  };
}

/**
 * The first or last day that a system can store, which it writes where it has no date: .NET, Windows,
 * SQL Server, MUMPS, Access, spreadsheets and Outlook. Unix's 1 January 1970 is someone's birthday.
 */
const PLACEHOLDER_DAY =
  /^(0001-01-01|1601-01-01|1753-01-01|1800-01-01|1840-12-31|1899-12-3[01]|1900-01-0[12]|190[14]-01-01|4501-01-01|9999-.*)$/;

/** Zeros, nines, an unfilled mask, and the "0 January 1900" that Excel makes of an empty cell. */
const PLACEHOLDER_TEXT =
  /^([0\s/._:-]+|(9{2,4}\W?){3}|((dd|mm|yy)\W?){3,4}|(0?0\W(0?1|jan)|0?1\W0?0)\W(19)?00|1900\W01\W00)$/i;

function isPlaceholder(cell: string, reading: DateReading): boolean {
  const days = typeof reading === "string" ? [reading] : Object.values(reading ?? {});
  return (
    days.some((day) => day && PLACEHOLDER_DAY.test(day)) ||
    (!days.some(Boolean) && PLACEHOLDER_TEXT.test(cell.slice(0, 80).replace(TIME, "")))
  );
}

interface DateCell {
  readonly row: number;
  readonly value: string;
}

export interface DateQuestion extends DateCell {
  readonly readings: readonly { order: DateOrder; date: string }[];
}

interface Vote extends DateCell {
  readonly dates: Record<DateOrder, string | null>;
  readonly orders: readonly DateOrder[];
}

const spoken = (order: DateOrder) => order.replace("-", " ");

function votesOf(cells: readonly DateCell[], readings: Map<string, DateReading>): Vote[] {
  return cells.flatMap((cell) => {
    const dates = readings.get(cell.value);
    if (!dates || typeof dates === "string") return [];
    // 18-03-14 is written year first often enough to ask. 18/03/14 is not.
    const usual = (order: DateOrder) => order !== "year-first" || /^\d\d-\d\d-/.test(cell.value);
    const orders = DATE_ORDERS.filter((order) => dates[order] && usual(order));
    return orders.length > 0 ? { ...cell, dates, orders } : [];
  });
}

function questionOf(votes: readonly Vote[], open: readonly DateOrder[]): DateQuestion | null {
  const vote = votes.find(({ dates }) => new Set(open.map((order) => dates[order])).size > 1);
  if (!vote) return null;
  const readings = open.map((order) => ({ order, date: vote.dates[order] ?? "" }));
  return { row: vote.row, value: vote.value, readings };
}

function rangeProblem(date: string, value: string, today: string): string | undefined {
  if (date > today) return `The date of birth ${quoted(value)} is in the future.`;
  if (date < EARLIEST_BIRTH_DATE) {
    return `The date of birth ${quoted(value)} is before 1900. Use the Gregorian calendar.`;
  }
  if (mayBeDayBefore(value)) {
    return `${quoted(value)} is a time in UTC, and the birthday may be the next day. Write the date alone.`;
  }
  return undefined;
}

/** One order holds for a whole column: the one chosen, else the only one that fits every row. */
export function readDateColumn(
  cells: readonly DateCell[],
  calendar: Calendar,
  { chosen, stated }: { chosen: DateOrder | undefined; stated: DateOrder | undefined },
) {
  const readings = new Map<string, DateReading>();
  for (const value of new Set(cells.map((cell) => cell.value))) {
    const reading = readDate(value, calendar);
    if (!isPlaceholder(value, reading)) readings.set(value, reading);
  }
  const votes = votesOf(cells, readings);
  const support = (order: DateOrder) => votes.filter(({ orders }) => orders.includes(order)).length;
  const fitting = DATE_ORDERS.filter((order) => support(order) === votes.length);
  const open = stated && fitting.includes(stated) ? [stated] : fitting;
  const question = questionOf(votes, open);
  // Where no order fits them all, the rows that go against the commonest are the faults.
  const commonest = DATE_ORDERS.reduce((best, one) => (support(one) > support(best) ? one : best));
  const order = chosen ?? (question ? null : (open[0] ?? commonest));
  const witness = votes.find(({ orders }) => orders.length === 1 && orders[0] === order);

  function against(value: string, taken: DateOrder): string {
    const reason =
      witness && !chosen ? `, as ${quoted(witness.value)} in row ${witness.row} is` : "";
    return `The date ${quoted(value)} cannot be read ${spoken(taken)}${reason}. Write every date the same way.`;
  }

  return {
    /** Null when no date depends on it, or it is not settled. */
    order: votes.length > 0 ? order : null,
    /** Asked when the column leaves the order open, whether or not it has been answered. */
    question,
    /** Cells that only stand for a missing date. */
    placeholders: cells.filter(({ value }) => !readings.has(value)),
    /** No date and no problem means a placeholder, or that the question awaits its answer. */
    read({ value }: DateCell): { date?: string; problem?: string } {
      const reading = readings.get(value);
      if (reading === undefined) return {};
      if (!reading || (typeof reading !== "string" && !Object.values(reading).some(Boolean))) {
        return { problem: `${quoted(value)} is not a date. Write it like 2018-03-14.` };
      }
      const date = typeof reading === "string" ? reading : order && reading[order];
      if (!date) return order ? { problem: against(value, order) } : {};
      const problem = rangeProblem(date, value, calendar.today);
      return problem ? { problem } : { date };
    },
  };
}
export type DateColumn = ReturnType<typeof readDateColumn>;
