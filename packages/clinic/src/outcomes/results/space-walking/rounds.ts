import { assessmentMark, type Company, canonicalJson, medianMs } from "@playpath/game-core";
import { HEAD_DIRECTIONS, STEP_DIRECTIONS, trackingQuality } from "@playpath/game-core/movement";
import {
  levelAt,
  type Moves,
  stepsPerMinute,
  verdictOn,
  type WalkProgress,
  type WalkSettings,
  type WalkSummary,
} from "@playpath/game-core/space-walking";
import { fromJson } from "../../../base/stored-json";
import { type FiguredPlay, markOf } from "../../../play/counted";

/** Pools the movements of one or more rounds, by direction. */
function timesOf<Direction extends string>(
  directions: readonly Direction[],
  rounds: readonly Readonly<Record<Direction, Moves>>[],
) {
  return directions.map((direction) => {
    const timesMs = rounds.flatMap((round) => round[direction].timesMs);
    return {
      direction,
      count: rounds.reduce((sum, round) => sum + round[direction].count, 0),
      timed: timesMs.length,
      medianMs: medianMs(timesMs),
    };
  });
}

const timesIn = (summaries: readonly WalkSummary[]) => ({
  stepTimes: timesOf(
    STEP_DIRECTIONS,
    summaries.map(({ steps }) => steps),
  ),
  turnTimes: timesOf(
    HEAD_DIRECTIONS,
    summaries.map(({ turns }) => turns),
  ),
});

export const summaryOf = (play: FiguredPlay) => fromJson<WalkSummary>(play.summary);

/** What makes one round harder than another. Only rounds that agree on all of it are compared. */
function conditionOf(play: FiguredPlay) {
  const settings = fromJson<WalkSettings>(play.settings);
  const { plan, inputs, assessment } = summaryOf(play);
  const { form, ceiling, startLevel, stepDirections, headDirections, reach } = settings;
  const resumedAt = fromJson<WalkProgress>(play.startProgress).level ?? startLevel;
  const level = plan?.level ?? Math.min(resumedAt, ceiling);
  return {
    ...assessmentMark(assessment === true),
    level,
    form,
    inputs,
    directions: {
      steps: STEP_DIRECTIONS.filter((one) => stepDirections.includes(one)),
      turns: HEAD_DIRECTIONS.filter(
        (one) => levelAt(level).headTurns && headDirections.includes(one),
      ),
    },
    /** Only a camera measures how far the player moves. */
    reach: inputs.includes("camera") ? reach : null,
  };
}

export function describeRound(play: FiguredPlay) {
  const summary = summaryOf(play);
  const { plan, trials, headTurns, finished, clockMs, stopReason, concern } = summary;
  return {
    ...markOf(play),
    ...timesIn([summary]),
    condition: conditionOf(play),
    company: play.company as Company,
    missingEvents: play.missingEvents,
    steps: trials,
    threshold: plan?.threshold ?? null,
    verdict: verdictOn(summary),
    stepsPerMinute: stepsPerMinute(summary),
    tracking: trackingQuality(summary),
    headTurns,
    finished,
    clockMs,
    stopReason,
    concern,
  };
}

const CONDITIONS = ["assessment", "level", "form", "inputs", "directions", "reach"] as const;

/** Splits rounds, given in start order, wherever their condition changes. */
function splitIntoPhases(rounds: readonly FiguredPlay[]) {
  const phases: {
    condition: ReturnType<typeof conditionOf>;
    changes: (typeof CONDITIONS)[number][];
    play: FiguredPlay[];
  }[] = [];
  for (const play of rounds) {
    const condition = conditionOf(play);
    const last = phases.at(-1);
    const changes = CONDITIONS.filter(
      (key) => last && canonicalJson(last.condition[key]) !== canonicalJson(condition[key]),
    );
    if (last && changes.length === 0) last.play.push(play);
    else phases.push({ condition, changes, play: [play] });
  }
  return phases;
}

/** The times of every round since the condition last changed. */
export function latestPhaseOf(rounds: readonly FiguredPlay[]) {
  const phase = splitIntoPhases(rounds).at(-1);
  return phase ? { condition: phase.condition, ...timesIn(phase.play.map(summaryOf)) } : null;
}

export function phasesOf(rounds: readonly FiguredPlay[]) {
  return splitIntoPhases(rounds).map(({ play, ...phase }) => ({
    ...phase,
    ...timesIn(play.map(summaryOf)),
    rounds: play.map(describeRound),
  }));
}
