import { groupBy } from "../../engine/lists";
import { assessmentMark } from "../../engine/play/goal-play";
import { liveLevelsIn } from "../../engine/play/run";
import {
  actOf,
  aidsOf,
  type Condition,
  conditionOf,
  type Outcome,
  outcomeOf,
  respondingIn,
  showsNode,
  sidesIn,
} from "./answers";
import type { ConceptEvent, StopEvent, TrialEvent } from "./schemas";
import { scoringOf, teaches } from "./templates";

/** Counts of teaching trials. The four outcomes of a first attempt add up to `firstAttempts`. */
export interface Tally {
  readonly firstAttempts: number;
  readonly independent: number;
  /** Right at the first attempt, with a prompt. */
  readonly prompted: number;
  readonly wrong: number;
  readonly noResponse: number;
  /** Of those wrong or unanswered at first, the trials that a prompted retry got right. */
  readonly rightOnRetry: number;
}

export function addTallies(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally) => tallies.reduce((total, tally) => total + tally[key], 0);
  return {
    firstAttempts: sum("firstAttempts"),
    independent: sum("independent"),
    prompted: sum("prompted"),
    wrong: sum("wrong"),
    noResponse: sum("noResponse"),
    rightOnRetry: sum("rightOnRetry"),
  };
}

export type TeachingBlock = ReturnType<typeof teachingBlocks>[number];
export type Opportunities = ReturnType<typeof opportunities>[number];
export type ConceptSummary = ReturnType<typeof summarise>;

export interface Probe {
  readonly conceptKey: string;
  readonly assetKey: string;
  /** Null when play stopped with the picture showing. */
  readonly answer: { readonly outcome: Outcome; readonly condition: Condition } | null;
}

const isFirstAttempt = ({ payload }: TrialEvent) => payload.attempt === 1;

function teachingBlocks(trials: readonly TrialEvent[]) {
  const solved = new Map(
    trials.filter(({ payload }) => payload.correct).map((trial) => [trial.detail.trial, trial]),
  );
  const solving = ({ detail }: TrialEvent) => solved.get(detail.trial);
  return groupBy(trials.filter(isFirstAttempt), (trial) => ({
    conceptKey: trial.payload.concept_key,
    condition: conditionOf(trial),
  })).map(({ key, items }) => {
    const count = (outcome: Outcome) => items.filter((item) => outcomeOf(item) === outcome).length;
    return {
      ...key,
      /** The number of its latest trial, since play can return to a condition. */
      lastTrial: Math.max(...items.map(({ detail }) => detail.trial)),
      firstAttempts: items.length,
      independent: count("independent"),
      prompted: count("prompted"),
      wrong: count("wrong"),
      noResponse: count("no_response"),
      rightOnRetry: items.filter((item) => !item.payload.correct && solving(item)).length,
      ...respondingIn(items, key.condition.fieldSize, solving),
    };
  });
}

function probesShown(trials: readonly TrialEvent[], stop: StopEvent | undefined): Probe[] {
  const unanswered = stop?.detail.unansweredProbe;
  return [
    ...trials.map((trial) => ({
      conceptKey: trial.payload.concept_key,
      assetKey: trial.payload.stimulus_asset_key,
      answer: { outcome: outcomeOf(trial), condition: conditionOf(trial) },
    })),
    ...(unanswered ? [{ ...unanswered, answer: null }] : []),
  ];
}

const opportunities = (trials: readonly TrialEvent[]) =>
  groupBy(trials, (trial) => ({
    conceptKey: trial.payload.concept_key,
    nodeKey: trial.payload.node_key,
    act: actOf(trial),
    mode: trial.payload.response_mode,
    promptLevel: trial.payload.prompt_level,
    aids: aidsOf(trial),
  })).map(({ key, items }) => ({ ...key, count: items.length }));

const nodesShown = (trials: readonly TrialEvent[]) =>
  groupBy(trials.filter(showsNode), ({ payload }) => ({
    conceptKey: payload.concept_key,
    nodeKey: payload.node_key,
  })).map(({ key }) => key);

/** Opening a game and leaving it is no evidence for the level that it opened at. */
function bearsOnLevel(event: Exclude<ConceptEvent, { kind: "correction" | "command" }>): boolean {
  if (event.kind === "override") return true;
  if (event.kind === "stop") return event.detail.levelAfter !== event.payload.difficulty;
  if (event.detail.assessment) return false;
  return teaches(event.detail) && event.payload.choice_asset_keys.length > 1;
}

/** The events that no correction has taken back. */
export function withoutTakenBack<Event extends ConceptEvent>(events: readonly Event[]): Event[] {
  const takenBack = events.flatMap((event: ConceptEvent) =>
    event.kind === "correction" ? event.payload.presentation : [],
  );
  return events.filter(
    (event: ConceptEvent) =>
      event.kind !== "trial" || !takenBack.includes(event.detail.presentation),
  );
}

/** Teaching, probes and Use are kept apart, so that no figure can mix them. */
export function summarise(recorded: readonly ConceptEvent[]) {
  const events = withoutTakenBack(recorded);
  const trials = events.filter((event) => event.kind === "trial");
  const stop = events.find((event) => event.kind === "stop");
  const taught = trials.filter(({ detail }) => teaches(detail));
  return {
    stopReason: stop?.payload.stop_reason ?? null,
    trials: trials.filter(isFirstAttempt).length,
    /** Null when this play session says nothing about the level. */
    levelAfter:
      events
        .filter((event) => event.kind !== "correction" && event.kind !== "command")
        .filter(bearsOnLevel)
        .at(-1)?.detail.levelAfter ?? null,
    ...assessmentMark(trials.some(({ detail }) => detail.assessment)),
    teaching: teachingBlocks(taught),
    sides: sidesIn(taught.filter(isFirstAttempt)),
    /** In the order shown. */
    probes: probesShown(
      trials.filter(({ detail }) => scoringOf(detail) === "probe"),
      stop,
    ),
    use: opportunities(trials.filter(({ detail }) => scoringOf(detail) === "use")),
    /** The learning nodes that a response showed. */
    nodes: nodesShown(trials),
    ...liveLevelsIn(events),
  };
}

export interface ConceptProgress {
  readonly level: number | null;
  /** The unfamiliar exemplars that have been shown, so that a probe can prefer a new one. */
  readonly probed: readonly string[];
}

export const INITIAL_PROGRESS: ConceptProgress = { level: null, probed: [] };

export function advance(progress: ConceptProgress, summary: ConceptSummary): ConceptProgress {
  return {
    level: summary.levelAfter ?? progress.level,
    probed: [...new Set([...progress.probed, ...summary.probes.map((probe) => probe.assetKey)])],
  };
}
