import { calendarDay } from "../engine/play/calendar-day";
import { dayNumber } from "./daily";
import type { MatchResult } from "./results";

export interface Whereabouts {
  /** Milliseconds since 1970. */
  readonly now: number;
  readonly timeZone: string;
}

interface Played {
  readonly day: number;
  readonly result: MatchResult;
}

/** A journey east can skip a date. No day was missed if none has passed where it began. */
function follows({ day, result }: Played, nextDay: number, instant: number | string, zone: string) {
  if (nextDay - day <= 1) return true;
  return zone !== result.timeZone && dayNumber(calendarDay(instant, result.timeZone)) - day <= 1;
}

export function dailyRecordOf(results: readonly MatchResult[], { now, timeZone }: Whereabouts) {
  const days = results
    .flatMap((result): Played[] =>
      result.mode.kind === "daily" && result.reason !== "stopped"
        ? [{ day: dayNumber(result.mode.date), result }]
        : [],
    )
    .sort((a, b) => a.day - b.day || a.result.finishedAt.localeCompare(b.result.finishedAt))
    .filter(({ day }, index, all) => day !== all[index - 1]?.day);

  let run = 0;
  let bestStreak = 0;
  for (const [index, { day, result }] of days.entries()) {
    const before = days[index - 1];
    run = before && follows(before, day, result.finishedAt, result.timeZone) ? run + 1 : 1;
    bestStreak = Math.max(bestStreak, run);
  }

  const today = calendarDay(now, timeZone);
  const thisDay = dayNumber(today);
  const last = days.at(-1);
  return {
    /** The date of the challenge to offer now. */
    today,

    /** The first finish of today's challenge, since a second has seen the cards before. */
    todayResult: days.find(({ day }) => day === thisDay)?.result ?? null,

    /** Days in a row. It stands until a whole day has been missed. */
    streak: last && follows(last, thisDay, now, timeZone) ? run : 0,
    bestStreak,
  };
}

export type DailyRecord = ReturnType<typeof dailyRecordOf>;
