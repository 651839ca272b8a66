import { DAY_MS } from "../engine/play/calendar-day";
import { isTrio, type Trio } from "../kits/cards/board";
import { HUMAN, type MatchSetup, SCREEN_LOCKS, STANDARD_RULES } from "../kits/cards/match/rules";
import type { MatchEvent } from "../kits/cards/match/state";
import { startMatch, stepMatch } from "../kits/cards/match/step";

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

const HOUR_MS = 3_600_000;

/** For loading the table before the deal, and for the last set's verdict and journey after it. */
export const DAILY_ALLOWANCE_MS = 5_000;
/** On average. Pressing three cards takes about this long, with no looking at all. */
export const QUICKEST_SET_MS = 750;
const ATTEMPT_LASTS_MS = 24 * HOUR_MS;
/** Times rank as they are shown, so that two which look equal are a tie. */
const TENTH_MS = 100;

/** A right or wrong claim. `at` is play time. */
export interface TimedClaim {
  readonly cards: Trio;
  readonly at: number;
}

export const timedClaimsIn = (events: readonly MatchEvent[]): TimedClaim[] =>
  events.flatMap((event) =>
    event.type === "claimed" && isTrio(event.claim.cards)
      ? { cards: event.claim.cards, at: event.claim.at }
      : [],
  );

/** Why a try cannot rank, as is known before it starts. */
export type DailyBar = "not_today" | "outdated" | "second_try";
/** Why a finished one does not. */
export type DailyFault =
  DailyBar | "not_registered" | "expired" | "does_not_replay" | "too_fast" | "longer_than_seen";

/** From the date's first moment at UTC+14 to its last at UTC−12. */
export function isTodaySomewhere(date: string, now: number): boolean {
  const sinceMidnight = now - dayNumber(date) * 24 * HOUR_MS;
  return sinceMidnight >= -14 * HOUR_MS && sinceMidnight < 36 * HOUR_MS;
}

/** Null unless the match takes every claim at its stated time, and the last one ends it. */
function replay(date: string, claims: readonly TimedClaim[]) {
  let state = startMatch(dailySetup(date), 0);
  for (const [index, { cards, at }] of claims.entries()) {
    state = stepMatch(state, { type: "claim", player: 0, cards, at }).state;
    if (state.lastClaim?.number !== index + 1 || state.lastClaim.at !== at) return null;
  }
  const figures = state.players[0]?.figures;
  return state.ending && figures ? { playedMs: state.ending.at, ...figures } : null;
}

/**
 * `seenMs` is the server's own time from the start to the finish. The deal is known from the
 * start, so a pause or reload is thinking time too: the time that ranks includes it.
 */
export function judgeDaily(
  date: string,
  claims: readonly TimedClaim[],
  seenMs: number,
): { timeMs: number } | { fault: DailyFault } {
  if (seenMs > ATTEMPT_LASTS_MS) return { fault: "expired" };
  const played = replay(date, claims);
  if (!played) return { fault: "does_not_replay" };
  if (played.findingMs < played.sets * QUICKEST_SET_MS) return { fault: "too_fast" };
  if (played.playedMs > seenMs) return { fault: "longer_than_seen" };
  const timeMs = Math.max(played.playedMs, seenMs - DAILY_ALLOWANCE_MS);
  return { timeMs: timeMs - (timeMs % TENTH_MS) };
}
