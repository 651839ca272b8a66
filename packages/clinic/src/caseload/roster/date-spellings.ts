import { DAY_MS } from "@playpath/game-core";
import type { DateSystem } from "../../files/tables/workbook";
import { fold, westernDigits } from "./fold";
import type { DateOrder } from "./inputs";

/** One date, or the date that each order would make of it. Null where there is no such day. */
export type DateReading = string | null | Record<DateOrder, string | null>;

export interface Calendar {
  readonly today: string;
  readonly system: DateSystem;
}

/** Day zero of each date system. The 1900 one counts a 29 February that never was. */
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

/** The calendar date of a spreadsheet's day number. */
const serialDate = (serial: number, system: DateSystem) =>
  new Date(DAY_ZERO[system] + serial * DAY_MS).toISOString().slice(0, 10);

const SPELLED_IN = ["en-GB", "en-US", "es", "ar", "ar-SY", "ar-MA", "fr", "de", "pt", "it", "nl"];

function spellings(part: "month" | "weekday", dates: readonly number[]): Map<string, number> {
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
  const run = (length: number, date: (at: number) => number) =>
    Array.from({ length }, (_, at) => date(at));
  names ??= {
    months: spellings(
      "month",
      run(12, (month) => Date.UTC(2001, month)),
    ),
    weekdays: spellings(
      "weekday",
      run(7, (day) => Date.UTC(2001, 0, day + 1)),
    ),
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
export const mayBeDayBefore = (cell: string) =>
  /[T ](1[3-9]|2[0-3]):[03]0:00(\.0+)? ?(Z|UTC|\+00(:?00)?)$/i.test(cell);

export function readDate(cell: string, { today, system }: Calendar): DateReading {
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

export function isPlaceholder(cell: string, reading: DateReading): boolean {
  const days = typeof reading === "string" ? [reading] : Object.values(reading ?? {});
  return (
    days.some((day) => day && PLACEHOLDER_DAY.test(day)) ||
    (!days.some(Boolean) && PLACEHOLDER_TEXT.test(cell.slice(0, 80).replace(TIME, "")))
  );
}
