import type { ActivityEvent, Summary } from "../../engine/activity";
import { type LiveLevels, liveLevelsIn } from "../../engine/play/command";
import { assessmentMark } from "../../engine/play/goal-play";
import type { Concern } from "../../engine/vocabulary";
import { isKitEvent, type PayloadOf, payloadsOf } from "./events";
import type { MovementGame } from "./game";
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
