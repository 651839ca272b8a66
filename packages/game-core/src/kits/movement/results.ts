// What the results of any movement game say of the learner's safety, and of a round's set-up.
import type { AssignmentScope, ObservedPlay, RecordTypes } from "../../engine/outcomes/measure";
import type { MovementSettings } from "./game";
import { type MovementSummary, trackingQuality } from "./summary";

interface MovementRecord extends RecordTypes {
  settings: MovementSettings;
  summary: MovementSummary;
}

type RoundPlay = ObservedPlay<MovementRecord>;

const isRated = ({ summary }: RoundPlay) => (summary.ratingBefore ?? summary.ratingAfter) !== null;

function symptomsIn({ mark, settings: { symptomLimit }, summary }: RoundPlay) {
  const { ratingBefore, ratingAfter, ratedByAdult = [], concern } = summary;
  return { ...mark, ratingBefore, ratingAfter, ratedByAdult, symptomLimit, concern };
}

export type Symptoms = ReturnType<typeof symptomsIn>;

export function symptomsOver({ play, shown }: AssignmentScope<MovementRecord>) {
  const inPeriod = new Set(shown);
  const reported = play.filter((one) => one.concern !== null || (one.counted && isRated(one)));
  const rated = reported.findLast(isRated);
  return {
    // A concern is shown whatever the period, and whether or not its play counts.
    symptoms: reported.filter((one) => inPeriod.has(one) || one.concern !== null).map(symptomsIn),
    /** Whatever the period. */
    latestRated: rated ? symptomsIn(rated) : null,
  };
}

/** All that surrounded one round, even one that never began. */
export function circumstancesOf(play: RoundPlay) {
  const { adultPresent, begun, thresholds, pauses } = play.summary;
  const tracking = trackingQuality(play.summary);
  return { ...symptomsIn(play), adultPresent, begun, thresholds, pauses, tracking };
}

export type Circumstances = ReturnType<typeof circumstancesOf>;
