import {
  type Company,
  type Figure,
  figureOf,
  firstUnfit,
  groupBy,
  guaranteed,
  type Observation,
  type Phase,
  type Ratio,
  type Reading,
  ratioOf,
  type Score,
  sumOf,
  type Unfit,
} from "@playpath/game-core";
import { goalRulesOf } from "@playpath/game-core/schemas";
import { type GoalDefinition, isInRounds, SLACK, successesNeeded } from "./definition";

/** An observation as one goal counts it. */
export interface Sample extends Score, Pick<Observation, "target" | "level" | "way" | "choices"> {
  readonly unfit: Unfit | null;
  /** The part that may lower a figure to which it cannot add: its misses, or a slow round. */
  readonly against: Ratio;
}

export function samplesOf(goal: GoalDefinition, observations: readonly Observation[]): Sample[] {
  const { measure, criterion } = goal;
  const rules = goalRulesOf(goal);
  return observations.flatMap((observation) => {
    const own: Reading | null = observation.measure === measure ? {} : null;
    const reading = rules.read ? rules.read(observation, criterion) : own;
    if (!reading) return [];
    const { target, level, trials, choices } = observation;
    const { score, base, chance, way, against } = { ...observation, ...reading };
    if (base === 0) return [];
    const unfit =
      reading.unfit ??
      observation.unfit ??
      firstUnfit({
        lower_level: level < criterion.level,
        too_few_cards: choices !== undefined && choices.fieldSize < criterion.fieldSize,
      });
    const misses = { score: 0, base: base - score };
    return {
      target,
      level,
      trials,
      choices,
      score,
      base,
      chance,
      way,
      unfit,
      against: against ?? misses,
    };
  });
}

export const targetsOf = (measured: Pick<Sample, "way"> | undefined) =>
  measured?.way.targets as readonly string[] | undefined;

/** A counted play session with at least one sample. */
export interface MeasuredPlay {
  readonly playSessionId: string;
  readonly at: number;
  /** In the learner's time zone. */
  readonly day: string;
  readonly dateUncertain: boolean;
  readonly company: Company;
  readonly pilot: boolean;
  readonly assessment: boolean;
  /** The phase in which it was dealt, if it says. */
  readonly phase: Phase | null;
  /** When the baseline began of the goal that dealt it, if one did. */
  readonly baselineAt: number | null;
  readonly completed: boolean;
  readonly samples: readonly Sample[];
}

export type Shortfall = Unfit | "below_target" | "pulled_below" | "too_few_trials";

/** One play session of a baseline, or one day of play after it. */
export interface GoalPoint {
  /** As it stood when this was played. */
  readonly goal: GoalDefinition;
  readonly sessions: readonly MeasuredPlay[];
  /** The way of playing that did best. */
  readonly way: Sample["way"];
  /** The play in that way that can meet the goal. */
  readonly own: Figure;
  /** All of the play, on whatever level. */
  readonly whole: Figure;
  /** The day's figure: `own`, lowered by the misses in the rest of the play. */
  readonly value: number;
  /** Each way of playing in which the criterion was met. */
  readonly metIn: readonly Sample["way"][];
  /** Null when it meets the criterion. */
  readonly shortfall: Shortfall | null;
}

export const reaches = (value: number, target: number) => value >= target - SLACK;

export const samplesIn = (sessions: readonly MeasuredPlay[]) =>
  sessions.flatMap(({ samples }) => samples);

/** Takes in each of the others that lowers it, and none that would raise it. */
function lowered(own: Ratio, others: readonly Ratio[]): number {
  let total = own;
  for (const other of others.toSorted((a, b) => ratioOf(a) - ratioOf(b))) {
    if (ratioOf(other) >= ratioOf(total)) break;
    total = { score: total.score + other.score, base: total.base + other.base };
  }
  return ratioOf(total);
}

function judge(goal: GoalDefinition, fit: readonly Sample[], all: readonly Sample[]) {
  const { target } = goal.criterion;
  const own = figureOf(fit);
  const others = all.flatMap((sample) => (fit.includes(sample) ? [] : sample.against));
  const value = lowered(own, others);
  const successes = isInRounds(goal)
    ? fit.filter((one) => reaches(ratioOf(one), target)).length
    : own.score;

  function shortfall(): Shortfall | null {
    if (!reaches(own.value, target)) return "below_target";
    if (!reaches(value, target)) return "pulled_below";
    return successes < successesNeeded(goal) ? "too_few_trials" : null;
  }
  return { own, value, shortfall: shortfall() };
}

/**
 * Only play that can meet the goal, all in one way, adds to a day's figure. Everything else that
 * was played that day can lower it and cannot raise it, so doing worse never earns a better verdict.
 */
export function pointOf(goal: GoalDefinition, sessions: readonly MeasuredPlay[]): GoalPoint {
  const all = samplesIn(sessions);
  const fit = all.filter(({ unfit }) => unfit === null);
  const ways = groupBy(fit, ({ way }) => way)
    .map(({ key: way, items }) => ({ way, ...judge(goal, items, all) }))
    .sort((a, b) => Number(isMet(b)) - Number(isMet(a)) || b.value - a.value);
  const metIn = ways.filter(isMet).map(({ way }) => way);
  const best = ways[0] ?? unmeasured(all);
  return { goal, sessions, whole: figureOf(all), metIn, ...best };
}

/** A day on which nothing could meet the goal shows none of it. */
function unmeasured(samples: readonly Sample[]) {
  const [most] = samples.toSorted((a, b) => b.trials - a.trials);
  const { way, unfit } = guaranteed(most, "a sample");
  return { way, own: figureOf([]), value: 0, shortfall: unfit };
}

export const isMet = ({ shortfall }: Pick<GoalPoint, "shortfall">) => shortfall === null;

export const levelsIn = ({ sessions }: GoalPoint) => samplesIn(sessions).map(({ level }) => level);

/** Of all of a day's rounds on foot, with one that was given up at its full length. */
export function paceOf({ sessions }: GoalPoint): number {
  const rounds = samplesIn(sessions).map(({ against }) => against);
  return ratioOf({
    score: sumOf(rounds, ({ score }) => score),
    base: sumOf(rounds, ({ base }) => base),
  });
}

/** Whether the part of a day that was played with, or without, the clinician meets the criterion. */
export function isMetWhere(point: GoalPoint, supervised: boolean): boolean {
  const part = point.sessions.filter(({ company }) => (company === "clinician") === supervised);
  return part.length > 0 && isMet(point) && isMet(pointOf(point.goal, part));
}
