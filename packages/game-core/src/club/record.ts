import { sumOf } from "../engine/lists";
import { CAMPAIGN } from "./campaign";
import { CARD_BACKS, type Cosmetic, cosmeticsIn, TABLES } from "./cosmetics";
import { type MatchResult, mergeResults } from "./results";
import { statisticsOf } from "./statistics";
import { dailyRecordOf, type Whereabouts } from "./streak";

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
