import { calendarDay } from "@playpath/game-core";
import type { Days } from "./inputs";

const MINUTE_MS = 60_000;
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
