import { sumOf } from "../engine/lists";
import { CAMPAIGN } from "./campaign";
import {
  CARD_BACKS,
  type CardBackKey,
  type Cosmetic,
  cosmeticsIn,
  TABLES,
  type TableKey,
} from "./cosmetics";
import { type MatchResult, mergeResults } from "./results";
import { type Statistics, statisticsOf } from "./statistics";
import { type DailyRecord, dailyRecordOf, type Whereabouts } from "./streak";

export interface CampaignProgress {
  /** The best on each stage, in order. */
  readonly stars: readonly number[];
  readonly totalStars: number;
  /** Stages up to one past this are open. */
  readonly cleared: number;
  /** Null once the last is cleared. */
  readonly nextStage: number | null;
}

export interface ClubRecord {
  /** Newest first. */
  readonly history: readonly MatchResult[];
  readonly statistics: Statistics;
  readonly campaign: CampaignProgress;
  readonly daily: DailyRecord;
  readonly cardBacks: readonly Cosmetic<CardBackKey>[];
  readonly tables: readonly Cosmetic<TableKey>[];
}

function campaignProgressOf(results: readonly MatchResult[]): CampaignProgress {
  const stars = CAMPAIGN.map(({ number }) =>
    results
      .filter(({ mode }) => mode.kind === "campaign" && mode.stage === number)
      .reduce((best, result) => Math.max(best, result.stars), 0),
  );
  const cleared = stars.includes(0) ? stars.indexOf(0) : stars.length;
  const nextStage = cleared < stars.length ? cleared + 1 : null;
  return { stars, totalStars: sumOf(stars, (count) => count), cleared, nextStage };
}

/** More results never take an unlock away, so two devices' lists can simply be put together. */
export function clubRecordOf(results: readonly MatchResult[], where: Whereabouts): ClubRecord {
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
  return { history, statistics, campaign, daily, cardBacks, tables: cosmeticsIn(TABLES, feats) };
}

/** What a results screen announces. */
export function newlyUnlocked(before: ClubRecord, after: ClubRecord) {
  const gained = <Key extends string>(had: readonly Cosmetic<Key>[], has: typeof had) =>
    has.filter(({ unlocked }, index) => unlocked && !had[index]?.unlocked).map(({ key }) => key);
  return {
    cardBacks: gained(before.cardBacks, after.cardBacks),
    tables: gained(before.tables, after.tables),
  };
}
