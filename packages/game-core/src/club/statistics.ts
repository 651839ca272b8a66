import { sumOf } from "../engine/lists";
import type { PlayerFigures } from "../kits/cards/match/state";
import { byAttribute } from "../kits/cards/totals";
import type { MatchResult } from "./results";

export function statisticsOf(results: readonly MatchResult[]) {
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

/** Pass & Play counts toward `matches` and `playedMs` alone. A null has nothing to go on yet. */
export type Statistics = ReturnType<typeof statisticsOf>;
