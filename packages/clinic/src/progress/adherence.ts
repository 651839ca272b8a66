import type { Assignment, PlaySession } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";

const WEEKS_SHOWN = 8;
const DAY_MS = 24 * 60 * 60 * 1000;

// Calendar dates are stepped through in UTC, where every day is as long as the next.
const plusDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
const mondayOf = (day: string) => plusDays(day, -((new Date(day).getUTCDay() + 6) % 7));

type Dose = Pick<Assignment, "timesPerDay" | "daysPerWeek" | "createdAt" | "removedAt">;

/** The latest weeks, Monday first, in the learner's time zone, against the dose as it is now. */
export function adherenceOf(
  { timesPerDay, daysPerWeek, createdAt, removedAt }: Dose,
  counted: readonly Pick<PlaySession, "startedAt" | "stopReason">[],
  timeZone: string,
  now: Date,
) {
  const played = counted.map((play) => ({ ...play, day: calendarDay(play.startedAt, timeZone) }));
  const first = calendarDay(createdAt, timeZone);
  // A device that is offline can play on after a removal.
  const end = Math.max(+(removedAt ?? now), ...counted.map(({ startedAt }) => +startedAt));
  const last = calendarDay(end, timeZone);

  function dayOf(day: string) {
    const own = played.filter((play) => play.day === day);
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

  const weeks = Array.from({ length: WEEKS_SHOWN }, (_, index) =>
    plusDays(mondayOf(last), 7 * (index + 1 - WEEKS_SHOWN)),
  )
    .filter((monday) => monday >= mondayOf(first))
    .map((monday) => {
      const days = Array.from({ length: 7 }, (_, index) => dayOf(plusDays(monday, index)));
      return {
        monday,
        days,
        daysMet: days.filter(({ doseMet }) => doseMet).length,
        /** A week that began before the assignment, or is not over, cannot have been missed. */
        whole: monday >= first && plusDays(monday, 6) < last,
      };
    });
  return { timesPerDay, daysPerWeek, weeks };
}
