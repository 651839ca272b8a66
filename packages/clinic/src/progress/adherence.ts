import type { Assignment, PlaySession } from "@playpath/db";
import { calendarDay, groupBy } from "@playpath/game-core";

const WEEKS_SHOWN = 8;
const DAY_MS = 24 * 60 * 60 * 1000;

// Calendar dates are stepped through in UTC, where every day is as long as the next.
const plusDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
const mondayOf = (day: string) => plusDays(day, -((new Date(day).getUTCDay() + 6) % 7));

type Dose = Pick<Assignment, "timesPerDay" | "daysPerWeek" | "createdAt" | "removedAt">;

type Played = Pick<PlaySession, "startedAt" | "stopReason">;

/** An assignment's weeks, Monday first, in the learner's time zone, against the dose as it is now. */
export function weeksOf(
  { timesPerDay, createdAt, removedAt }: Dose,
  counted: readonly Played[],
  timeZone: string,
  now: Date,
  { from, to }: { from?: string | undefined; to?: string | undefined } = {},
) {
  const byDay = groupBy(counted, ({ startedAt }) => calendarDay(startedAt, timeZone));
  const played = new Map(byDay.map(({ key, items }) => [key, items]));
  const created = calendarDay(createdAt, timeZone);
  // A device that is offline can play on after a removal.
  const end = Math.max(+(removedAt ?? now), ...counted.map(({ startedAt }) => +startedAt));
  const ended = calendarDay(end, timeZone);
  const first = from && from > created ? from : created;
  const last = to && to < ended ? to : ended;

  function dayOf(day: string) {
    const own = played.get(day) ?? [];
    const completed = own.filter(({ stopReason }) => stopReason === "completed").length;
    const unended = own.filter(({ stopReason }) => stopReason === null).length;
    return {
      day,
      assigned: day >= first && day <= last,
      completed,
      abandoned: own.length - completed - unended,
      /** Play whose ending has not arrived. */
      unended,
      doseMet: completed >= timesPerDay,
    };
  }

  const length = (Date.parse(mondayOf(last)) - Date.parse(mondayOf(first))) / (7 * DAY_MS) + 1;
  return Array.from({ length }, (_, week) => {
    const monday = plusDays(mondayOf(first), 7 * week);
    const sunday = plusDays(monday, 6);
    const days = Array.from({ length: 7 }, (_, index) => dayOf(plusDays(monday, index)));
    return {
      monday,
      days,
      daysMet: days.filter(({ doseMet }) => doseMet).length,
      /** A week that began before the assignment, or is not over, cannot have been missed. */
      whole: monday >= first && sunday <= last && sunday < ended,
    };
  });
}

/** The latest weeks. */
export const adherenceOf = (
  dose: Dose,
  counted: readonly Played[],
  timeZone: string,
  now: Date,
) => ({
  timesPerDay: dose.timesPerDay,
  daysPerWeek: dose.daysPerWeek,
  weeks: weeksOf(dose, counted, timeZone, now).slice(-WEEKS_SHOWN),
});
