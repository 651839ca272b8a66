import { DAY_MS } from "../engine/play/calendar-day";
import { HUMAN, type MatchSetup, SCREEN_LOCKS, STANDARD_RULES } from "../kits/cards/match/rules";

/** Rises whenever a date would give another challenge. Results compare only within a version. */
export const DAILY_VERSION = 1;

/** Days since 1970 of a calendar date. It is read as UTC, which no clock change touches. */
export function dayNumber(date: string): number {
  const time = Date.parse(`${date}T00:00:00Z`);
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== date) {
    throw new RangeError(`Not a calendar date in the form YYYY-MM-DD: ${date}`);
  }
  return time / DAY_MS;
}

/** Ten sets against the clock. No preference applies, so that everyone's time is comparable. */
export const dailySetup = (date: string): MatchSetup => ({
  seed: DAILY_VERSION * 1_000_000 + dayNumber(date),
  rules: { ...STANDARD_RULES, targetScore: 10, penalty: "time", locks: SCREEN_LOCKS },
  seats: [HUMAN],
});
