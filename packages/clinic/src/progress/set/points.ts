import type { PlaySession } from "@playpath/db";
import { ratesOf, type SetSettings, type SetSummary } from "@playpath/game-core/set";
import { fromJson } from "../../stored-json";
import { markOf } from "../counted";

export const summaryOf = (play: PlaySession) => fromJson<SetSummary>(play.summary);

/** One for each condition that a play session was played under, ending with its last. */
export function pointsOf(play: PlaySession) {
  const { hints, timeLimitMs, penalty } = fromJson<SetSettings>(play.settings);
  return summaryOf(play)
    .blocks.toSorted((a, b) => a.lastBoard - b.lastBoard)
    .map(({ condition, lastBoard: _, ...tally }) => ({
      ...markOf(play),
      ...tally,
      ...ratesOf(tally),
      condition: { ...condition, hints, timeLimitMs, penalty },
      missingEvents: play.missingEvents,
    }));
}
