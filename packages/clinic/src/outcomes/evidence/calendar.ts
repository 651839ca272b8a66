import type { Assignment, Learner } from "@playpath/db";
import { groupBy, sumOf } from "@playpath/game-core";
import { isPractice } from "../../play/observations";
import { type FiguredPlay, isCounted } from "../../play/play-sessions";
import { restsOf, weeksMetIn, weeksOf } from "../results/adherence";
import type { EvidenceScope } from "./inputs";

/** Practice against the dose, for a whole program: by the day, and by the assignment. */
export function programCalendar(
  assignments: readonly Assignment[],
  ever: readonly FiguredPlay[],
  { learner, now, ...range }: EvidenceScope & { learner: Learner; now: Date },
) {
  const practice = ever.filter((play) => isCounted(play) && isPractice(play));
  const doses = assignments.map((assignment) => {
    const own = practice.filter((play) => play.assignmentId === assignment.id);
    const rests = restsOf(assignment.activity, ever, learner);
    const weeks = weeksOf(assignment, own, { ...range, timeZone: learner.timeZone, now, rests });
    const days = weeks
      .flatMap((week) => week.days)
      .filter(
        (day) => day.assigned && (!day.paused || day.completed + day.abandoned + day.unended > 0),
      );
    // As it was on the period's last day.
    const { timesPerDay, daysPerWeek } = days.at(-1) ?? assignment;
    const { weeksJudged, weeksMet } = weeksMetIn(weeks);
    return {
      assignmentId: assignment.id,
      timesPerDay,
      daysPerWeek,
      weeks: weeksJudged,
      weeksMet,
      days,
    };
  });
  const totalsOf = (days: (typeof doses)[number]["days"]) => ({
    completed: sumOf(days, ({ completed }) => completed),
    abandoned: sumOf(days, ({ abandoned }) => abandoned),
    unended: sumOf(days, ({ unended }) => unended),
  });
  const allDays = doses.flatMap(({ days }) => days);
  return {
    ...totalsOf(allDays),
    /** Every day on which anything was asked for or played. `met` counts assignments with their daily dose. */
    days: groupBy(allDays, ({ day }) => day)
      .map(({ key: day, items }) => ({
        day,
        ...totalsOf(items),
        dateUncertain: items.some(({ dateUncertain }) => dateUncertain),
        assigned: items.length,
        met: items.filter(({ doseMet }) => doseMet).length,
      }))
      .toSorted((a, b) => a.day.localeCompare(b.day)),
    doses: doses
      .filter(({ days }) => days.length > 0)
      .map(({ days, ...dose }) => ({ ...dose, ...totalsOf(days) })),
  };
}
