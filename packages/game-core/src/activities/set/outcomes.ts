import { canonicalJson } from "../../engine/canonical-json";
import { groupBy, sumOf } from "../../engine/lists";
import { quantity, rounded } from "../../engine/outcomes/export-fields";
import type { PlaySessionScope, ResultRules } from "../../engine/outcomes/measure";
import {
  type EvidenceScope,
  type GoalRules,
  type Outcomes,
  type Played,
  type Reporting,
  USUAL_CRITERION,
} from "../../engine/outcomes/measure";
import { type Observation, pool } from "../../engine/outcomes/observation";
import { MINUTE_MS } from "../../engine/play/calendar-day";
import { assessmentMark } from "../../engine/play/goal-play";
import { INPUT_METHOD_OF } from "../../engine/play/responses";
import { ATTRIBUTES } from "../../kits/cards/card";
import type { SetTherapy } from "./rules";
import type { ClaimEvent, RungChange, SetSettings } from "./schemas";
import type { SetCondition } from "./summary";
import {
  addSetTallies,
  isUnaided,
  ratesOf,
  type SetRates,
  type SetTally,
  standingEvents,
} from "./summary";

const SETS_A_MINUTE = 2;

/** What makes one spell of play harder than another. */
export type BoardCondition = SetCondition & Pick<SetSettings, "hints" | "timeLimitMs" | "penalty">;
export type BoardTotals = SetTally & SetRates;
type Boards = Observation<BoardCondition, SetTally>;

function observe({ settings, summary }: Played<SetTherapy>): Boards[] {
  const { timeLimitMs } = settings;
  // An assessment sets aside the assignment's hints and penalty.
  const { hints, penalty } = summary.assessment
    ? ({ hints: "off", penalty: "none" } as const)
    : settings;
  return summary.blocks.map((block) => {
    const { rung, inputMethod, opponent } = block.condition;
    const { firstAttempts: trials, independent, hinted } = block;
    return {
      measure: "set_accuracy",
      level: rung,
      condition: { rung, inputMethod, opponent, hints, timeLimitMs, penalty },
      way: { inputMethod },
      score: independent,
      base: trials,
      trials,
      chance: trials > 0 ? block.expectedByChance / trials : null,
      lastTrial: block.lastBoard,
      support: { independent, hinted },
      helped: hinted,
      latenciesMs: block.latenciesMs,
      input: inputMethod,
      activeMs: block.activeMs,
      detail: block,
    };
  });
}

const conditionCells = ({ rung, inputMethod, opponent }: SetCondition) => ({
  level: rung,
  input_method: inputMethod,
  opponent: opponent?.tier,
  opponent_pace: opponent?.pace,
});

const reporting: Reporting<Boards, BoardTotals> = {
  form: "accuracy",
  total(observations) {
    const tally = addSetTallies(observations.map(({ detail }) => detail));
    return Object.assign(tally, ratesOf(tally));
  },
  kind: "set",
  row: ({ condition, totals }) => ({
    ...conditionCells(condition),
    hint_setting: condition.hints,
    time_limit_ms: condition.timeLimitMs,
    penalty: condition.penalty,
    first_attempts: totals.firstAttempts,
    independent: totals.independent,
    prompted: totals.hinted,
    wrong: totals.wrong,
    no_response: totals.unanswered,
    independent_accuracy: rounded(totals.independentAccuracy),
    chance: rounded(totals.chance),
    sets_found: totals.setsFound,
    sets_per_minute: rounded(totals.setsPerMinute),
    hints_used: totals.hintsUsed,
    time_ms: totals.activeMs,
  }),
  fhirCode: { code: "set-accuracy", display: "SET: independent accuracy at first attempts" },
  fhir: ({ value, condition, totals }, assessment) => ({
    key: canonicalJson({ ...assessmentMark(assessment), ...condition }),
    value: { value, unit: "share" },
    parts: {
      "first-attempts": totals.firstAttempts,
      independent: totals.independent,
      prompted: totals.hinted,
      chance: quantity(totals.chance, "share"),
      "sets-per-minute": quantity(totals.setsPerMinute, "rate"),
      level: condition.rung,
      "input-method": condition.inputMethod,
      opponent: condition.opponent?.tier,
      hints: condition.hints,
    },
  }),
};

const rungFor = ({ startingRung, highestRung }: SetSettings, reached: number | null) =>
  Math.min(reached ?? startingRung, highestRung);

const criterionFor = (settings: SetSettings, reached: number | null) => ({
  trials: Math.min(USUAL_CRITERION.trials, settings.sets),
  level: rungFor(settings, reached),
});

const accuracy: GoalRules<SetSettings, Boards> = {
  name: "SET: independent accuracy",
  trialsIn: ({ sets }) => sets,
  criterion: criterionFor,
};

const pace: GoalRules<SetSettings, Boards> = {
  name: "SET: sets per minute",
  trialsIn: ({ sets }) => sets,
  criterion: (settings, reached) => ({ ...criterionFor(settings, reached), target: SETS_A_MINUTE }),
  read({ activeMs = 0, latenciesMs = [] }) {
    const lostMs = activeMs - sumOf(latenciesMs, (ms) => ms);
    const against = { score: 0, base: lostMs / MINUTE_MS };
    return { base: activeMs / MINUTE_MS, chance: null, against };
  },
};

function outcomeOf({ kind, payload }: ClaimEvent) {
  if (kind === "opponent_claim") return "no_response";
  if (!payload.correct) return "wrong";
  return isUnaided(payload) ? "independent" : "prompted";
}

/** At each rung, which attribute the wrong claims broke. */
const attributeErrorsIn = ({ chosen }: EvidenceScope<SetTherapy>) =>
  groupBy(
    chosen.flatMap(({ summary, mark }) => summary.blocks.map((block) => ({ block, mark }))),
    ({ block }) => block.condition.rung,
  )
    .map(({ key: rung, items }) => {
      const { errors } = addSetTallies(items.map(({ block }) => block));
      const all = ATTRIBUTES.map((attribute) => ({ attribute, ...errors[attribute] }));
      const pilot = items.some(({ mark }) => mark.pilot);
      return { rung, pilot, attributes: all.filter(({ possible }) => possible > 0) };
    })
    .filter(({ attributes }) => attributes.length > 0)
    .toSorted((a, b) => b.rung - a.rung);

export type AttributeEvidence = ReturnType<typeof attributeErrorsIn>;

function ofPlaySession({ play, events }: PlaySessionScope<SetTherapy>) {
  const kept = new Set(standingEvents(events));
  return {
    assessment: play.summary.assessment === true,
    /** Its points, and any condition under which a set was found only at a later attempt. */
    conditions: observe(play)
      .toSorted((a, b) => (a.lastTrial ?? 0) - (b.lastTrial ?? 0))
      .map((boards) => pool([boards], () => reporting.total([boards])))
      .filter(({ trials, totals }) => trials + totals.setsFound > 0),
    entries: events
      .filter(
        (event) => event.kind !== "stop" && event.kind !== "command" && event.kind !== "correction",
      )
      .map((event) => ({ ...event, takenBack: !kept.has(event) }))
      .filter(({ kind, takenBack }) => kind === "claim" || !takenBack),
  };
}

export type SetPlaySession = ReturnType<typeof ofPlaySession>;

/** During play, a rung is chosen in the supporter's panel, by whoever is there. */
export const moveOf = ({ from, to, reason }: RungChange) => ({
  cause: reason === "clinician" ? ("panel" as const) : reason,
  from,
  to,
});

const results: ResultRules<SetTherapy> = {
  // Fewer than for other games, since each gives a point for every rung that it reaches.
  periodLength: 30,
  levelOf: rungFor,
  movesIn: ({ rungChanges }) => rungChanges.map(moveOf),
  // Every move is made during play.
  moveAfter: () => null,
  ofPlaySession,
};

export const setOutcomes = {
  measures: {
    set_accuracy: { unit: "share", better: "higher", reporting, goal: accuracy },
    sets_per_minute: { unit: "rate", better: "higher", goal: pace },
  },
  observe,
  trials(events) {
    const kept = new Set(standingEvents(events));
    return events.flatMap((event) => {
      if (event.kind !== "claim" && event.kind !== "opponent_claim") return [];
      const { payload } = event;
      const cells = {
        kind: "set",
        trial: payload.board,
        attempt: payload.attempt,
        retry: payload.attempt > 1,
        taken_back: !kept.has(event),
        outcome: outcomeOf(event),
        chance: rounded(payload.chance),
        latency_ms: payload.latencyMs,
        response_mode: payload.mode,
        prompt_level: payload.prompt ?? "independent",
        hints: payload.hints,
        broken_attributes: payload.broken.join(" "),
        ...conditionCells({ ...payload, inputMethod: INPUT_METHOD_OF[payload.mode] }),
      };
      return { event, counts: kept.has(event) && payload.attempt === 1, cells };
    });
  },
  evidence: attributeErrorsIn,
  results,
} satisfies Outcomes<SetTherapy>;
