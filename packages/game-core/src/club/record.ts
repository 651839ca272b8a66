import { sumOf } from "../engine/lists";
import { calendarDay } from "../engine/play/calendar-day";
import { byAttribute } from "../kits/cards/card";
import type { PlayerFigures } from "../kits/cards/match/state";
import { dayNumber } from "./daily";
import { CAMPAIGN } from "./modes";
import type { MatchResult } from "./result-schema";
import { mergeResults } from "./results";

/** What an unlock counts. `stages` are those cleared, and `daily_streak` is the best so far. */
type Feat = "matches" | "sets" | "wins" | "stages" | "stars" | "daily_streak" | "parties";

interface Unlock {
  readonly feat: Feat;
  readonly count: number;
}

/** Null is there from the start. */
export const CARD_BACKS = {
  classic: null,
  waves: { feat: "matches", count: 1 },
  lattice: { feat: "stages", count: 6 },
  sunburst: { feat: "daily_streak", count: 3 },
  honeycomb: { feat: "parties", count: 1 },
  stars: { feat: "stages", count: 18 },
} as const satisfies Record<string, Unlock | null>;

export const TABLES = {
  felt: null,
  walnut: { feat: "wins", count: 3 },
  slate: { feat: "sets", count: 100 },
  ocean: { feat: "stages", count: 12 },
  wine: { feat: "stars", count: 48 },
  midnight: { feat: "stages", count: 24 },
} as const satisfies Record<string, Unlock | null>;

export type CardBackKey = keyof typeof CARD_BACKS;
export type TableKey = keyof typeof TABLES;

export type Cosmetic<Key extends string> = ReturnType<typeof cosmeticsIn<Key>>[number];

export function cosmeticsIn<Key extends string>(
  catalogue: Readonly<Record<Key, Unlock | null>>,
  feats: Readonly<Record<Feat, number>>,
) {
  return (Object.keys(catalogue) as Key[]).map((key) => {
    const unlock: Unlock | null = catalogue[key];
    // Toward the unlock's count, and never past it.
    const progress = unlock ? Math.min(unlock.count, feats[unlock.feat]) : 0;
    return { key, unlock, progress, unlocked: progress === (unlock?.count ?? 0) };
  });
}

/** Pass & Play counts toward `matches` and `playedMs` alone. A null has nothing to go on yet. */
function statisticsOf(results: readonly MatchResult[]) {
  const own = results.flatMap(({ figures }) => figures ?? []);
  const total = (amount: (figures: PlayerFigures) => number) => sumOf(own, amount);
  const ending = (verdict: MatchResult["verdict"]) =>
    results.filter((result) => result.verdict === verdict).length;
  const sets = total((figures) => figures.sets);
  const wrongClaims = total((figures) => figures.wrongClaims);
  const fastest = own.reduce((best, own) => Math.min(best, own.fastestSetMs ?? best), Infinity);
  return {
    matches: results.length,
    playedMs: sumOf(results, ({ durationMs }) => durationMs),
    won: ending("won"),
    tied: ending("tied"),
    lost: ending("lost"),
    sets,
    wrongClaims,

    /** Sets over all claims, from 0 to 1. */
    accuracy: sets + wrongClaims > 0 ? sets / (sets + wrongClaims) : null,
    hintsUsed: total(({ hintsUsed }) => hintsUsed),
    bestStreak: own.reduce((best, { bestStreak }) => Math.max(best, bestStreak), 0),
    fastestSetMs: fastest === Infinity ? null : fastest,
    meanSetMs: sets > 0 ? total(({ findingMs }) => findingMs) / sets : null,
    errors: byAttribute((attribute) => total(({ errors }) => errors[attribute])),
  };
}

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

function dailyRecordOf(results: readonly MatchResult[], { now, timeZone }: Whereabouts) {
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

function campaignProgressOf(results: readonly MatchResult[]) {
  const stars = CAMPAIGN.map(({ number }) =>
    results
      .filter(({ mode }) => mode.kind === "campaign" && mode.stage === number)
      .reduce((best, result) => Math.max(best, result.stars), 0),
  );
  const cleared = stars.includes(0) ? stars.indexOf(0) : stars.length;
  const nextStage = cleared < stars.length ? cleared + 1 : null;
  return {
    /** The best on each stage, in order. */
    stars,
    totalStars: sumOf(stars, (count) => count),
    /** Stages up to one past this are open. */
    cleared,
    /** Null once the last is cleared. */
    nextStage,
  };
}

/** More results never take an unlock away, so two devices' lists can simply be put together. */
export function clubRecordOf(results: readonly MatchResult[], where: Whereabouts) {
  const history = mergeResults(results);
  const statistics = statisticsOf(history);
  const campaign = campaignProgressOf(history);
  const daily = dailyRecordOf(history, where);
  const finished = history.filter(({ reason }) => reason !== "stopped");
  const feats = {
    matches: finished.length,
    sets: statistics.sets,
    wins: statistics.won,
    stages: campaign.cleared,
    stars: campaign.totalStars,
    daily_streak: daily.bestStreak,
    parties: finished.filter(({ mode }) => mode.kind === "pass_and_play").length,
  };
  const cardBacks = cosmeticsIn(CARD_BACKS, feats);
  return {
    /** Newest first. */
    history,
    statistics,
    campaign,
    daily,
    cardBacks,
    tables: cosmeticsIn(TABLES, feats),
  };
}

export type ClubRecord = ReturnType<typeof clubRecordOf>;

/** What a results screen announces. */
export function newlyUnlocked(before: ClubRecord, after: ClubRecord) {
  const gained = <Key extends string>(had: readonly Cosmetic<Key>[], has: typeof had) =>
    has.filter(({ unlocked }, index) => unlocked && !had[index]?.unlocked).map(({ key }) => key);
  return {
    cardBacks: gained(before.cardBacks, after.cardBacks),
    tables: gained(before.tables, after.tables),
  };
}
