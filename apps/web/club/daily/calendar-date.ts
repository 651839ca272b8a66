import { type DateTimeFormatOptions, useFormatter } from "next-intl";

const DAY_MS = 86_400_000;

/** A calendar date has no zone. Read and written as UTC, it never slips by a day. */
export function useCalendarDate() {
  const format = useFormatter();
  return (date: string, options: DateTimeFormatOptions) =>
    format.dateTime(new Date(date), { ...options, timeZone: "UTC" });
}

export const daysBefore = (date: string, days: number) =>
  new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);

export const weekEnding = (date: string): string[] =>
  [6, 5, 4, 3, 2, 1, 0].map((ago) => daysBefore(date, ago));
