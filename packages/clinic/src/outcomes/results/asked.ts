import type { Assignment, Learner, PlaySession } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { type Dose, type Dosed, dosesOf } from "../../play/doses";
import { concernHolds } from "../../play/holds";
import { isProbe } from "../../play/observations";

export type Asking = Dosed & Pick<Assignment, "activity" | "settings">;

/** A time in which something kept the learner from playing, in milliseconds since 1970. */
export interface Rest {
  readonly from: number;
  readonly until: number;
}

export type Concerned = Pick<PlaySession, "activity" | "startedAt" | "concern" | "concernSeenAt">;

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
