import { quantity, rounded } from "../../engine/outcomes/export-fields";
import type { GoalRules, Outcomes, Played, Reporting } from "../../engine/outcomes/measure";
import { firstUnfit, type Observation, perMinute } from "../../engine/outcomes/observation";
import { guaranteed } from "../../engine/result";
import { trackingQuality } from "../../kits/movement/summary";
import { HAND_INPUTS, isByHand } from "../../kits/movement/vocabulary";
import { verdictOn, type WalkSummary } from "./progress";
import { conditionOf, levelFor, type WalkCondition, walkResults } from "./results";
import type { SpaceWalking } from "./rules";
import type { WalkSettings } from "./schemas";
import { levelAt } from "./settings";

const MINUTE_MS = 60_000;
/** The pace that promotes from a timed level, by default. */
const STEPS_A_MINUTE = 42;
const STEPS = { count: "steps" };

const INFERRED = "Steps are inferred from head movement: the camera does not see the feet.";
const BY_HAND = "Played with arrow keys or a handheld pad, so it is no evidence of stepping.";

type Round = Observation<WalkCondition, WalkSummary>;

function observe(play: Played<SpaceWalking>): Round[] {
  const { settings, summary } = play;
  const { begun, plan, inputs, finished, concern } = summary;
  if (!begun) return [];
  const condition = conditionOf(play);
  const ratings = [summary.ratingBefore, summary.ratingAfter].filter((one) => one !== null);
  return [
    {
      measure: "steps_per_round",
      level: condition.level,
      condition,
      way: {
        inputMethod: inputs,
        form: plan?.form,
        roundMs: null,
        directions: [settings.stepDirections.toSorted(), settings.headDirections.toSorted()],
        reach: condition.reach,
      },
      score: summary.trials,
      base: 1,
      trials: 1,
      chance: null,
      unfit: firstUnfit({
        arrow_keys: isByHand(inputs),
        unfinished: !finished,
        concern: concern !== null,
      }),
      // A summary does not say which input timed which step.
      latenciesMs:
        inputs.length > 1 ? [] : Object.values(summary.steps).flatMap(({ timesMs }) => timesMs),
      input: inputs[0],
      activeMs: summary.clockMs,
      round: {
        finished,
        threshold: plan?.threshold ?? null,
        paced: settings.form === "twenty_steps",
        dizziness: ratings.length > 0 ? Math.max(...ratings) : null,
      },
      detail: summary,
    },
  ];
}

/** Rounds are never added up, so these are the latest one's. */
function total(rounds: readonly Round[]) {
  const { detail } = guaranteed(rounds.at(-1), "a round");
  const { headTurns, ratingBefore, ratingAfter, ratedByAdult = [], concern } = detail;
  const [tracking, verdict] = [trackingQuality(detail), verdictOn(detail)];
  return { headTurns, ratingBefore, ratingAfter, ratedByAdult, concern, tracking, verdict };
}

export type WalkTotals = ReturnType<typeof total>;

const reporting: Reporting<Round, WalkTotals> = {
  form: "rounds",
  total,
  kind: "round",
  row: ({ score, activeMs, condition, round, totals }) => ({
    level: condition.level,
    input_method: condition.inputs.join(" "),
    round_form: condition.form,
    directions: condition.directions.steps.join(" "),
    step_size_mm: condition.reach?.stepMm,
    finished: round?.finished,
    steps: score,
    threshold: round?.threshold,
    steps_per_minute: rounded(perMinute(score, activeMs)),
    head_turns: totals.headTurns,
    time_ms: activeMs,
    tracked_share: rounded(totals.tracking?.share),
    dizziness_before: totals.ratingBefore,
    dizziness_after: totals.ratingAfter,
    dizziness_by_adult: totals.ratedByAdult.join(" "),
  }),
  fhirCode: { code: "walk-steps", display: "Space Walking: complete steps in a round" },
  fhir: ({ score, activeMs, condition: { level, form, inputs }, round, totals }) => ({
    key: "round",
    value: { value: score, unit: STEPS },
    parts: {
      level,
      "round-form": form,
      "input-method": inputs.join(" "),
      finished: round?.finished,
      threshold: round?.threshold,
      "steps-per-minute": quantity(perMinute(score, activeMs), "rate"),
      "head-turns": totals.headTurns,
    },
    note: [inputs.includes("camera") && INFERRED, isByHand(inputs) && BY_HAND]
      .filter(Boolean)
      .join(" "),
  }),
};

/** A round's full length, and its steps over the time that it owed, in units of `unitMs`. */
function timeOf({ score, unfit, detail: { plan, clockMs, stopReason } }: Round, unitMs: number) {
  if (!plan || clockMs === 0) return null;
  const fullMs = plan.form === "timed" ? levelAt(plan.level).durationMs : clockMs;
  // Giving up counts as standing still for the rest of the round. A page that died does not.
  const owedMs = stopReason === null || stopReason === "interrupted" ? clockMs : fullMs;
  const against = unfit === "arrow_keys" ? { score: 0, base: 0 } : { score, base: owedMs / unitMs };
  return { fullMs, against };
}

const steps: GoalRules<WalkSettings, Round> = {
  name: "Space Walking: complete steps in a round",
  inRounds: true,
  isGiven: ({ form }) => form === "timed",
  trialsIn: () => 1,
  criterion(settings, reached) {
    const level = levelFor(settings, reached);
    // The top level has no threshold of its own, and lasts as long as the one below.
    const target = settings.promotionSteps[level - 1] ?? settings.promotionSteps[2];
    return { target, trials: 1, level };
  },
  read(round, { level }) {
    const time = timeOf(round, levelAt(level).durationMs);
    return (
      time && {
        way: { ...round.way, roundMs: time.fullMs },
        unfit: round.unfit ?? firstUnfit({ other_task: round.way.form !== "timed" }),
        against: time.against,
      }
    );
  },
};

const pace: GoalRules<WalkSettings, Round> = {
  name: "Space Walking: steps per minute",
  inRounds: true,
  trialsIn: () => 1,
  criterion: (settings, reached) => ({
    target: STEPS_A_MINUTE,
    trials: 1,
    level: levelFor(settings, reached),
  }),
  read(round) {
    const time = timeOf(round, MINUTE_MS);
    return time && { base: round.detail.clockMs / MINUTE_MS, against: time.against };
  },
};

export const walkOutcomes = {
  measures: {
    steps_per_round: { unit: STEPS, better: "higher", reporting, goal: steps },
    steps_per_minute: { unit: "rate", better: "higher", goal: pace },
  },
  observe,
  trials(events, play) {
    const { level } = conditionOf(play);
    return events.flatMap((event) => {
      if (event.kind !== "step" && event.kind !== "head_turn") return [];
      const { direction, input, totalMs, unbroken } = event.payload;
      const cells = {
        kind: event.kind,
        outcome: "complete",
        // The charts leave out the time of a movement during which the clock stopped.
        latency_ms: unbroken ? totalMs : null,
        level,
        input_method: input,
        direction,
      };
      return { event, counts: true, cells };
    });
  },
  // Nobody steps in a round by hand.
  notPractice: { field: "inputs", values: HAND_INPUTS },
  results: walkResults,
} satisfies Outcomes<SpaceWalking>;
