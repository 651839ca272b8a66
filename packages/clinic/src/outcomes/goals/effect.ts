import { isSameJson, sumOf } from "@playpath/game-core";
import { type GoalDefinition, isInRounds } from "./definition";
import type { Course } from "./fold";
import { type GoalPoint, levelsIn, paceOf, reaches, samplesIn } from "./points";

type Phase = readonly number[];

/** Rises less falls, from one value to each of the later ones. */
const netRises = (earlier: number, later: Phase) =>
  later.reduce((net, value) => net + Math.sign(value - earlier), 0);

const netRisesBetween = (baseline: Phase, treatment: Phase) =>
  baseline.reduce((net, value) => net + netRises(value, treatment), 0);

const netRisesWithin = (phase: Phase) =>
  phase.reduce((net, value, index) => net + netRises(value, phase.slice(index + 1)), 0);

function countPairs(baseline: Phase, treatment: Phase): number {
  for (const [name, phase] of Object.entries({ baseline, treatment })) {
    if (phase.length === 0) throw new RangeError(`The ${name} has no points to compare.`);
    if (!phase.every(Number.isFinite)) {
      throw new RangeError(`The ${name} has a point that is not a finite number.`);
    }
  }
  return baseline.length * treatment.length;
}

/**
 * Non-overlap of all pairs: the share of (baseline, treatment) pairs that rise, a tie counting
 * half. From 0 to 1, where 0.5 is no effect. Negate both phases if lower is better.
 */
export function nap(baseline: Phase, treatment: Phase): number {
  const pairs = countPairs(baseline, treatment);
  return (pairs + netRisesBetween(baseline, treatment)) / (2 * pairs);
}

/**
 * Tau-U corrected for the baseline's trend: (S_AB − S_A) / (n_A · n_B), with the baseline in order
 * of time. 0 is no effect. This variant can pass ±1, and is not clamped.
 */
export function tauU(baseline: Phase, treatment: Phase): number {
  const pairs = countPairs(baseline, treatment);
  return (netRisesBetween(baseline, treatment) - netRisesWithin(baseline)) / pairs;
}

/** The normal deviate of a two-sided 95% interval. */
const Z = 1.959963984540054;

/** Where `isPast` turns true between two bounds. */
function boundary(low: number, high: number, isPast: (value: number) => boolean): number {
  const middle = (low + high) / 2;
  if (high - low < 1e-9) return middle;
  return isPast(middle) ? boundary(low, middle, isPast) : boundary(middle, high, isPast);
}

/**
 * NAP with its 95% confidence interval: Newcombe's (2006) method 5, as in the R package
 * SingleCaseES. It holds every true value from which the estimate lies within 1.96 standard errors.
 */
export function napInterval(baseline: Phase, treatment: Phase) {
  const estimate = nap(baseline, treatment);
  const pairs = baseline.length * treatment.length;
  const others = (baseline.length + treatment.length) / 2 - 1;
  function isPlausible(theta: number): boolean {
    const shared = (1 - theta) / (2 - theta) + theta / (1 + theta);
    return (
      (estimate - theta) ** 2 <= (Z ** 2 * theta * (1 - theta) * (1 + others * shared)) / pairs
    );
  }
  return {
    nap: estimate,
    low: boundary(0, estimate, isPlausible),
    high: boundary(estimate, 1, (theta) => !isPlausible(theta)),
  };
}

/**
 * The Mann-Kendall statistic, in standard deviations of what an unchanging series would give. Ties
 * and continuity are allowed for.
 */
export function trendOf(series: Phase): number {
  const spread = (count: number) => (count * (count - 1) * (2 * count + 5)) / 18;
  const ties = [...new Set(series)].map((one) => series.filter((other) => other === one).length);
  const variance = ties.reduce((left, tied) => left - spread(tied), spread(series.length));
  const net = netRisesWithin(series);
  return net === 0 ? 0 : (net - Math.sign(net)) / Math.sqrt(variance);
}

/** With fewer on either side, one day can swing an effect size from none to complete. */
const FEWEST_POINTS = 3;
const NO_EFFECT = 0.5;

/**
 * `unlike` is an improvement that rests on days which were played differently from the baseline.
 * `rising` is a recent trend, where the days taken together do not yet clear the baseline.
 */
type Effect = "improved" | "declined" | "unlike" | "rising" | "unclear";

/** How the baseline's sessions and the days since are scored, and what must be alike between them. */
interface Scale {
  readonly whole: (point: GoalPoint) => number;
  readonly day: (point: GoalPoint) => number;
  readonly way: (point: GoalPoint) => object;
}

const TOWARD_GOAL: Scale = {
  whole: ({ whole }) => whole.value,
  day: ({ value }) => value,
  way: ({ way }) => way,
};

/**
 * For safety, a walker's baseline may be on a level below the goal's. Nothing since is then easier
 * than the baseline, so both sides are scored alike: by pace, which allows for longer rounds.
 */
const BY_PACE: Scale = {
  whole: paceOf,
  day: paceOf,
  way: ({ way }) => ({ ...way, roundMs: null }),
};

function scaleOf({ baseline, since }: Course): Scale {
  const goal = baseline[0]?.goal;
  if (!goal || !isInRounds(goal)) return TOWARD_GOAL;
  const level = Math.max(...baseline.flatMap(levelsIn));
  const isEasiest = since.flatMap(levelsIn).every((later) => later >= level);
  return level < goal.criterion.level && isEasiest ? BY_PACE : TOWARD_GOAL;
}

function compare(before: readonly number[], after: readonly number[]) {
  if (Math.min(before.length, after.length) < FEWEST_POINTS) return null;
  return { ...napInterval(before, after), tauU: tauU(before, after) };
}

function verdictOn({ baseline, since }: Course, { whole, day, way }: Scale): Effect {
  const rises = (before: readonly GoalPoint[], days: readonly GoalPoint[]) =>
    (compare(before.map(whole), days.map(day))?.low ?? 0) > NO_EFFECT;
  const like = baseline.map(way).at(-1);
  const isAlike = (point: GoalPoint) => isSameJson(way(point), like);
  const [before, after] = [baseline.filter(isAlike), since.filter(isAlike)];
  if (rises(baseline, since)) return rises(before, after) ? "improved" : "unlike";
  if (isRising(after)) return "rising";

  // A day's figure gives no credit for easier play, so only the whole day can show a decline.
  const level = Math.max(...before.flatMap(levelsIn));
  const noHarder = after.filter((point) => Math.max(...levelsIn(point)) <= level);
  const falls = (days: readonly GoalPoint[]) =>
    (compare(before.map(whole), days.map(whole))?.high ?? 1) < NO_EFFECT;
  return falls(since) && falls(noHarder) ? "declined" : "unclear";
}

/** The latest baseline against every day of play since, however short, easy or poor. */
export function effectOf(course: Course) {
  const { baseline, since } = course;
  const scale = scaleOf(course);
  const sizes = compare(baseline.map(scale.whole), since.map(scale.day));
  const byPace = scale === BY_PACE;
  return {
    baselinePoints: baseline.length,
    days: since.length,
    /** Of those days, the ones that are scored as zero for want of play that could meet the goal. */
    daysAtZero: byPace ? 0 : since.filter(({ own }) => own.trials === 0).length,
    fewest: FEWEST_POINTS,
    /** Null while they are withheld. */
    sizes: sizes && { ...sizes, byPace, verdict: verdictOn(course, scale) },
  };
}

const FALLING_DAYS = 3;
/** As a share of the target. */
const FALL = 0.2;

/** A rise is looked for once there are `after` days, `over` the latest so many. */
export const RISING_DAYS = { after: 8, over: 12, latest: 4 };
/** The normal deviate that an unchanging learner passes one time in a hundred. */
const RISE = 2.33;
/** In levels. */
const CLIMB = 0.5;

const mean = (values: readonly number[]) => sumOf(values, (value) => value) / values.length;

/** Each of the latest days is well below each of as many before, toward the goal and as a whole. */
export function isFalling({ criterion }: GoalDefinition, days: readonly GoalPoint[]): boolean {
  const latest = days.slice(-2 * FALLING_DAYS);
  const alike = latest.filter(({ way }) => isSameJson(way, days.at(-1)?.way));
  if (alike.length < 2 * FALLING_DAYS) return false;
  const falls = (values: readonly number[]) => {
    const [before, after] = [values.slice(0, FALLING_DAYS), values.slice(FALLING_DAYS)];
    const fall = (mean(before) - mean(after)) / criterion.target;
    return Math.max(...after) < Math.min(...before) && reaches(fall, FALL);
  };
  return falls(latest.map(({ value }) => value)) && falls(latest.map(({ whole }) => whole.value));
}

const meanLevelOf = ({ sessions, whole }: GoalPoint) =>
  sumOf(samplesIn(sessions), ({ level, trials }) => level * trials) / whole.trials;

/** Below the goal's level every day's figure is zero, so the level and the whole day speak for it. */
export function isRising(days: readonly GoalPoint[]): boolean {
  if (days.length < RISING_DAYS.after) return false;
  const levels = days.map(meanLevelOf);
  const [before, latest] = [
    levels.slice(0, -RISING_DAYS.latest),
    levels.slice(-RISING_DAYS.latest),
  ];
  if (mean(latest) >= Math.max(...before) + CLIMB) return true;
  const lately = days.slice(-RISING_DAYS.over);
  const isBelow = lately.every(({ own }) => own.trials === 0);
  return trendOf(lately.map(({ value, whole }) => (isBelow ? whole.value : value))) >= RISE;
}
