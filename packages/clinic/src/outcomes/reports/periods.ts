import type { Learner, Transaction } from "@playpath/db";
import { calendarDay, MINUTE_MS } from "@playpath/game-core";
import { goalsOf, withPeriod } from "../goals/read";
import type { Days } from "../inputs";

const DAY_MINUTES = 24 * 60;

/** Found by halving, because where the clocks change a day need not begin at midnight. */
function firstInstant(near: string, timeZone: string, isReached: (day: string) => boolean): Date {
  const at = (minutes: number) => Date.parse(near) + minutes * MINUTE_MS;
  let [before, after] = [-DAY_MINUTES, 2 * DAY_MINUTES];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (isReached(calendarDay(at(middle), timeZone))) after = middle;
    else before = middle;
  }
  return new Date(at(after));
}

export interface Span {
  readonly gte?: Date;
  readonly lt?: Date;
}

/** The instants that some days cover in a time zone, as a query's filter. */
export const spanOf = ({ from, to }: Days, timeZone: string): Span => ({
  ...(from && { gte: firstInstant(from, timeZone, (day) => day >= from) }),
  ...(to && { lt: firstInstant(to, timeZone, (day) => day > to) }),
});

/** A chart has every point of the report's period, and earlier ones up to this many in all. */
const POINTS_ON_PAPER = 120;

/** The goals that were open at some time in a period, as they stood at its end. */
export async function goalsDuring(tx: Transaction, learner: Learner, { gte, lt }: Span, now: Date) {
  const goals = await goalsOf(tx, learner, { now, ...(lt && { until: new Date(+lt - 1) }) });
  return goals
    .filter(({ endedAt }) => !endedAt || !gte || new Date(endedAt) >= gte)
    .map((goal) => {
      const within = goal.points.filter(({ startedAt }) => !gte || new Date(startedAt) >= gte);
      return withPeriod(goal, 0, Math.max(within.length, POINTS_ON_PAPER));
    });
}
