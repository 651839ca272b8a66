import type { Assignment, Learner, PlaySession } from "@playpath/db";
import { calendarDay, DAY_MS } from "@playpath/game-core";
import { rowsBy } from "../../base/rows";
import { type Dose, type Dosed, dosesOf } from "../../play/doses";
import { concernHolds } from "../../play/holds";
import { isProbe } from "../../play/observations";

type Asking = Dosed & Pick<Assignment, "activity" | "settings">;

/** A time in which something kept the learner from playing, in milliseconds since 1970. */
export interface Rest {
  readonly from: number;
  readonly until: number;
}

type Concerned = Pick<PlaySession, "activity" | "startedAt" | "concern" | "concernSeenAt">;

/** When a safety concern held an activity, and since when the learner has been archived. */
export const restsOf = (
  activity: string,
  play: readonly Concerned[],
  { archivedAt }: Pick<Learner, "archivedAt">,
): Rest[] => [
  ...play
    .filter((one) => one.concern !== null && concernHolds(one.activity, activity))
    .map((one) => ({ from: +one.startedAt, until: +(one.concernSeenAt ?? Infinity) })),
  ...(archivedAt ? [{ from: +archivedAt, until: Infinity }] : []),
];

/**
 * Gives the dose of a calendar day: the last that was in force on it. A day with any time on pause
 * or at rest asks for nothing, and neither does a probe, which is played once.
 */
export function dailyDoseOf(assignment: Asking, rests: readonly Rest[], timeZone: string) {
  const dayOf = (at: number) => (Number.isFinite(at) ? calendarDay(at, timeZone) : "9999");
  const inDays = <Span extends Rest>(span: Span) => ({
    ...span,
    first: dayOf(span.from),
    last: dayOf(span.until),
  });
  const doses = dosesOf(assignment).map(inDays);
  const pauses = [...doses.filter(({ paused }) => paused), ...rests.map(inDays)];
  return (day: string): Dose => {
    const { timesPerDay, daysPerWeek } = doses.findLast(({ first }) => first <= day) ?? assignment;
    const paused = pauses.some(({ first, last }) => first <= day && day <= last);
    return { timesPerDay, daysPerWeek, paused: paused || isProbe(assignment) };
  };
}

/** Of a week's days. Each that was paused might have been a day of practice, so it takes one off. */
export const daysAskedOf = (week: readonly Dose[]) =>
  Math.max(
    0,
    Math.min(...week.map(({ daysPerWeek }) => daysPerWeek)) -
      week.filter(({ paused }) => paused).length,
  );

const WEEKS_SHOWN = 8;

// Calendar dates are stepped through in UTC, where every day is as long as the next.
export const plusDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
const mondayOf = (day: string) => plusDays(day, -((new Date(day).getUTCDay() + 6) % 7));

type Played = Pick<PlaySession, "startedAt" | "dateUncertain" | "stopReason">;

/** Play is `unended` while its ending has not arrived. */
export function endingsOf(play: readonly Played[]) {
  const completed = play.filter(({ stopReason }) => stopReason === "completed").length;
  const unended = play.filter(({ stopReason }) => stopReason === null).length;
  return { completed, abandoned: play.length - completed - unended, unended };
}

interface Setting {
  readonly timeZone: string;
  readonly now: Date;
  readonly rests: readonly Rest[];
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

/** An assignment's weeks, Monday first, in the learner's time zone, each against its own dose. */
export function weeksOf(assignment: Asking, counted: readonly Played[], setting: Setting) {
  const { createdAt, removedAt } = assignment;
  const { timeZone, now, rests, from, to } = setting;
  const doseOn = dailyDoseOf(assignment, rests, timeZone);
  const playedOn = rowsBy(counted, ({ startedAt }) => calendarDay(startedAt, timeZone));
  const created = calendarDay(createdAt, timeZone);
  // A device that is offline can play on after a removal.
  const end = Math.max(+(removedAt ?? now), ...counted.map(({ startedAt }) => +startedAt));
  const ended = calendarDay(end, timeZone);
  const first = from && from > created ? from : created;
  const last = to && to < ended ? to : ended;

  function dayOf(day: string) {
    const own = playedOn(day);
    const endings = endingsOf(own);
    const dose = doseOn(day);
    return {
      day,
      ...dose,
      assigned: day >= first && day <= last,
      ...endings,
      dateUncertain: own.some(({ dateUncertain }) => dateUncertain),
      doseMet: endings.completed >= dose.timesPerDay,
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
      daysAsked: daysAskedOf(days),
      daysMet: days.filter(({ doseMet }) => doseMet).length,
      /** A week that began before the assignment, or is not over, cannot have been missed. */
      whole: monday >= first && sunday <= last && sunday < ended,
    };
  });
}

type Week = ReturnType<typeof weeksOf>[number];

/** Of the whole weeks that asked for anything. */
export function weeksMetIn(weeks: readonly Week[]) {
  const judged = weeks.filter(({ whole, daysAsked }) => whole && daysAsked > 0);
  const met = judged.filter(({ daysMet, daysAsked }) => daysMet >= daysAsked);
  return { weeksJudged: judged.length, weeksMet: met.length };
}

/** The latest weeks. */
export function adherenceOf(assignment: Asking, counted: readonly Played[], setting: Setting) {
  const weeks = weeksOf(assignment, counted, setting).slice(-WEEKS_SHOWN);
  return { weeks, ...weeksMetIn(weeks) };
}
