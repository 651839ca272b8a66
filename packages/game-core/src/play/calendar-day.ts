/** Making a format takes far longer than using one. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The calendar date, as YYYY-MM-DD, on which an instant falls in a time zone. */
export function calendarDay(instant: number | string | Date, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  formats.set(timeZone, format);
  const parts = format.formatToParts(new Date(instant));
  const part = (type: string) => parts.find((candidate) => candidate.type === type)?.value;
  return `${part("year")}-${part("month")}-${part("day")}`;
}
