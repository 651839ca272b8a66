import type { ActivityEvent, Summary } from "../../engine/activity";
import type { AssignmentScope, ObservedPlay, RecordTypes } from "../../engine/outcomes/measure";
import { assessmentMark } from "../../engine/play/goal-play";
import { type LiveLevels, liveLevelsIn } from "../../engine/play/run";
import type { Concern } from "../../engine/vocabulary";
import { isKitEvent, type PayloadOf, payloadsOf } from "./events";
import type { MovementGame, MovementSettings } from "./game";
import type { MovementEvent, RoundPlan, Tracking } from "./schemas";
import {
  MOVEMENT_INPUTS,
  type MovementInput,
  type Rating,
  type RatingTime,
  type Thresholds,
} from "./vocabulary";

export interface MovementSummary<Plan extends RoundPlan = RoundPlan> extends Summary, LiveLevels {
  readonly concern: Concern | null;
  /** Null if its event has not arrived. */
  readonly plan: Plan | null;
  readonly adultPresent: boolean;
  /** Whether any of the round was played, rather than set-up alone. */
  readonly begun: boolean;
  readonly finished: boolean;
  readonly clockMs: number;
  /** What made the trials or, if there were none, what was set up to. */
  readonly inputs: readonly MovementInput[];
  /** What the camera's detector last used. */
  readonly thresholds: Thresholds | null;
  /** Null for a round that no camera watched. */
  readonly tracking: Tracking | null;
  readonly pauses: PayloadOf<MovementEvent, "round">["pauses"] | null;
  readonly ratingBefore: Rating | null;
  readonly ratingAfter: Rating | null;
  /** The ratings that the adult gave for the player. Absent if there were none. */
  readonly ratedByAdult?: readonly RatingTime[];
}

function reportsIn(incidents: readonly PayloadOf<MovementEvent, "incident">[]) {
  if (incidents.length === 0) return {};
  const opened = incidents.filter(({ report }) => report === "opened").length;
  const reports = { opened, withdrawn: incidents.length - opened };
  return incidents.some(({ inGame }) => inGame)
    ? { reports }
    : { reports, reportOnly: true as const };
}

export function summarise(rules: MovementGame, all: readonly ActivityEvent[]): MovementSummary {
  const { trials, clockMs, figures } = rules.score(all.filter((event) => !isKitEvent(event)));
  const events = all.filter(isKitEvent);
  const setUps = payloadsOf(events, "set_up");
  const plan = payloadsOf(events, "plan").at(-1) ?? null;
  const [round] = payloadsOf(events, "round");
  const [stop] = payloadsOf(events, "stop");
  const ratings = payloadsOf(events, "rating").filter(({ rating }) => rating !== null);
  const rating = (when: RatingTime) => ratings.find((one) => one.when === when)?.rating ?? null;
  const ratedByAdult = ratings.filter(({ byAdult }) => byAdult).map(({ when }) => when);
  const incidents = payloadsOf(events, "incident");
  const openReport = incidents.at(-1)?.report === "opened" ? "possible_fall" : null;
  const sources = trials.length > 0 ? trials : setUps.slice(-1);
  const camera = setUps.findLast(({ input }) => input === "camera");

  return {
    ...figures,
    stopReason: stop?.stopReason ?? null,
    concern: stop ? stop.concern : openReport,
    ...reportsIn(incidents),
    trials: trials.length,
    plan,
    ...assessmentMark(plan?.assessment === true),
    adultPresent: payloadsOf(events, "adult_present").length > 0,
    begun: round !== undefined || trials.length > 0,
    finished: round?.finished ?? false,
    clockMs: round?.clockMs ?? clockMs,
    inputs: MOVEMENT_INPUTS.filter((input) => sources.some((source) => source.input === input)),
    thresholds: camera?.thresholds ?? null,
    tracking: (camera && round?.tracking) ?? null,
    pauses: round?.pauses ?? null,
    ratingBefore: rating("before"),
    ratingAfter: rating("after"),
    ...(ratedByAdult.length > 0 && { ratedByAdult }),
    ...liveLevelsIn(events),
  };
}

/** The share of the camera's frames that showed the player, with the losses that stopped the clock. */
export function trackingQuality({ tracking }: MovementSummary) {
  if (!tracking || tracking.frames === 0) return null;
  const { frames, tracked, losses, lostMs } = tracking;
  return { share: tracked / frames, losses, lostMs };
}

// What the results of any movement game say of the learner's safety, and of a round's set-up.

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
