import type { Assignment } from "@playpath/db";
import { calendarDay, groupBy } from "@playpath/game-core";
import { spaceWalking } from "@playpath/game-core/space-walking";
import { weeksOf } from "../progress/adherence";
import { wasOnFoot } from "../progress/space-walking/rounds";
import { sumOf } from "./counts";
import type { EvidenceScope } from "./inputs";
import type { DatedPlay } from "./play";

const isPractice = (play: DatedPlay) => play.activity !== spaceWalking.key || wasOnFoot(play);

/** Practice against the dose, for a whole program: by the day, and by the assignment. */
export function programCalendar(
  assignments: readonly Assignment[],
  counted: readonly DatedPlay[],
  { timeZone, now, ...range }: EvidenceScope & { timeZone: string; now: Date },
) {
  const doses = assignments.map((assignment) => {
    const own = counted.filter((play) => play.assignmentId === assignment.id && isPractice(play));
    const weeks = weeksOf(assignment, own, timeZone, now, range);
    const days = weeks.flatMap((week) => week.days).filter(({ assigned }) => assigned);
    const whole = weeks.filter((week) => week.whole);
    const { id: assignmentId, timesPerDay, daysPerWeek } = assignment;
    const weeksMet = whole.filter(({ daysMet }) => daysMet >= daysPerWeek).length;
    return { assignmentId, timesPerDay, daysPerWeek, weeks: whole.length, weeksMet, days };
  });
  const totalsOf = (days: (typeof doses)[number]["days"]) => ({
    completed: sumOf(days, ({ completed }) => completed),
    abandoned: sumOf(days, ({ abandoned }) => abandoned),
    unended: sumOf(days, ({ unended }) => unended),
  });
  const allDays = doses.flatMap(({ days }) => days);
  const uncertainDays = counted
    .filter(({ dateUncertain }) => dateUncertain)
    .map(({ startedAt }) => calendarDay(startedAt, timeZone));
  return {
    ...totalsOf(allDays),
    /** Every day on which anything was assigned. `met` counts assignments with their daily dose. */
    days: groupBy(allDays, ({ day }) => day)
      .map(({ key: day, items }) => ({
        day,
        ...totalsOf(items),
        dateUncertain: uncertainDays.includes(day),
        assigned: items.length,
        met: items.filter(({ doseMet }) => doseMet).length,
      }))
      .toSorted((a, b) => a.day.localeCompare(b.day)),
    doses: doses
      .filter(({ days }) => days.length > 0)
      .map(({ days, ...dose }) => ({ ...dose, ...totalsOf(days) })),
  };
}
