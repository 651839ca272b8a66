import { assessmentMark } from "@playpath/game-core";
import { ratesOf, type SetSettings, type SetSummary } from "@playpath/game-core/set";
import { fromJson } from "../../../base/stored-json";
import { type FiguredPlay, markOf } from "../../../play/counted";

export const summaryOf = (play: FiguredPlay) => fromJson<SetSummary>(play.summary);

/** One for each condition that a play session was played under, ending with its last. */
export function blocksOf(play: FiguredPlay) {
  const { hints, timeLimitMs, penalty } = fromJson<SetSettings>(play.settings);
  const { blocks, assessment = false } = summaryOf(play);
  // An assessment sets aside the assignment's hints and penalty.
  const aids = assessment ? ({ hints: "off", penalty: "none" } as const) : { hints, penalty };
  return blocks
    .toSorted((a, b) => a.lastBoard - b.lastBoard)
    .map(({ condition, lastBoard: _, ...block }) => ({
      ...block,
      condition: { ...assessmentMark(assessment), ...condition, ...aids, timeLimitMs },
    }));
}

export const pointsOf = (play: FiguredPlay) =>
  blocksOf(play).map(({ condition, latenciesMs: _, ...tally }) => ({
    ...markOf(play),
    ...tally,
    ...ratesOf(tally),
    condition,
    missingEvents: play.missingEvents,
  }));
