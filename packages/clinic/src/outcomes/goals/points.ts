import { type Company, groupBy, guaranteed } from "@playpath/game-core";
import type { Sides } from "@playpath/game-core/language";
import { type GoalDefinition, isInRounds, type Phase, SLACK, successesNeeded } from "./definition";
import { type Ratio, type Sample, sum, type Unfit } from "./samples";

/** A counted play session with at least one sample. */
export interface Sitting {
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
  readonly sides: Sides | null;
}

export type Shortfall = Unfit | "below_target" | "pulled_below" | "too_few_trials";

export interface Figure extends Ratio {
  /** Zero where nothing was played. */
  readonly value: number;
  readonly trials: number;
  readonly chance: number | null;
}

/** One play session of a baseline, or one day of play after it. */
export interface Point {
  /** As it stood when this was played. */
  readonly goal: GoalDefinition;
  readonly sittings: readonly Sitting[];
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

export const samplesIn = (sittings: readonly Sitting[]) =>
  sittings.flatMap(({ samples }) => samples);

const ratioOf = ({ score, base }: Ratio) => (base > 0 ? score / base : 0);

/** Of samples, or of other figures. */
export function figureOf(parts: readonly Omit<Figure, "value">[]): Figure {
  const score = sum(parts, ({ score }) => score);
  const base = sum(parts, ({ base }) => base);
  const trials = sum(parts, ({ trials }) => trials);
  const played = parts.filter((part) => part.trials > 0);
  const guessable = trials > 0 && played.every(({ chance }) => chance !== null);
  const chance = guessable
    ? sum(played, (part) => (part.chance ?? 0) * part.trials) / trials
    : null;
  return { score, base, trials, chance, value: ratioOf({ score, base }) };
}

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
export function pointOf(goal: GoalDefinition, sittings: readonly Sitting[]): Point {
  const all = samplesIn(sittings);
  const fit = all.filter(({ unfit }) => unfit === null);
  const ways = groupBy(fit, ({ way }) => way)
    .map(({ key: way, items }) => ({ way, ...judge(goal, items, all) }))
    .sort((a, b) => Number(isMet(b)) - Number(isMet(a)) || b.value - a.value);
  const metIn = ways.filter(isMet).map(({ way }) => way);
  const best = ways[0] ?? unmeasured(all);
  return { goal, sittings, whole: figureOf(all), metIn, ...best };
}

/** A day on which nothing could meet the goal shows none of it. */
function unmeasured(samples: readonly Sample[]) {
  const [most] = samples.toSorted((a, b) => b.trials - a.trials);
  const { way, unfit } = guaranteed(most, "a sample");
  return { way, own: figureOf([]), value: 0, shortfall: unfit };
}

export const isMet = ({ shortfall }: Pick<Point, "shortfall">) => shortfall === null;

export const levelsIn = ({ sittings }: Point) => samplesIn(sittings).map(({ level }) => level);

/** Of all of a day's rounds on foot, with one that was given up at its full length. */
export function paceOf({ sittings }: Point): number {
  const rounds = samplesIn(sittings).map(({ against }) => against);
  return ratioOf({
    score: sum(rounds, ({ score }) => score),
    base: sum(rounds, ({ base }) => base),
  });
}

/** Whether the part of a day that was played with, or without, the clinician meets the criterion. */
export function isMetWhere(point: Point, supervised: boolean): boolean {
  const part = point.sittings.filter(({ company }) => (company === "clinician") === supervised);
  return part.length > 0 && isMet(point) && isMet(pointOf(point.goal, part));
}
