import { DAY_MS, MINUTE_MS } from "../../../engine/play/calendar-day";

const WEEK_MS = 7 * DAY_MS;
/** From the weekday of 1 January 1970. */
const WEEKDAYS = ["thu", "fri", "sat", "sun", "mon", "tue", "wed"];
const START = /^(?:(mon|tue|wed|thu|fri|sat|sun) +)?([01]?\d|2[0-3]):([0-5]\d)$/;

export const DEFAULT_TOURNAMENTS = "00:00,06:00,12:00,18:00";

/** When tournaments start, in milliseconds into each week, in order. Empty holds none. */
export type Schedule = readonly number[];

/** Reads "off", or times in UTC such as "18:00,sat 10:30". Null if it is neither. */
export function readSchedule(text: string): Schedule | null {
  if (text === "off") return [];
  const starts = new Set<number>();
  for (const entry of text.split(",")) {
    const [matched, weekday, hours, minutes] = START.exec(entry.trim().toLowerCase()) ?? [];
    if (!matched) return null;
    const time = (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
    for (const [day, name] of WEEKDAYS.entries()) {
      if (!weekday || weekday === name) starts.add(day * DAY_MS + time);
    }
  }
  return [...starts].sort((a, b) => a - b);
}

export function nextStarts(schedule: Schedule, now: number, count: number): number[] {
  const thisWeek = now - (now % WEEK_MS);
  return Array.from({ length: count + 1 }, (_, week) => thisWeek + week * WEEK_MS)
    .flatMap((week) => schedule.map((start) => week + start))
    .filter((start) => start > now)
    .slice(0, count);
}
