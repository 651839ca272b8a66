export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** Making a format takes far longer than using one. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The calendar date, as YYYY-MM-DD, on which an instant falls in a time zone. */
export function calendarDay(instant: number | string | Date, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
    });
  formats.set(timeZone, format);
  // Several times quicker than formatToParts.
  const [month, day, year] = format.format(new Date(instant)).match(/\d+/g) ?? [];
  return `${year}-${month}-${day}`;
}
