import { isSameJson } from "@playpath/game-core";
import { napInterval, tauU } from "../results/effect-size";
import { isInRounds } from "./definition";
import type { Course } from "./fold";
import { type GoalPoint, levelsIn, paceOf } from "./points";
import { isRising } from "./trend";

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
