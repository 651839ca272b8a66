import { isSameJson } from "@playpath/game-core";
import { napInterval, tauU } from "../progress/effect-size";
import type { Course } from "./fold";
import { levelsIn, type Point } from "./points";
import { isRising } from "./trend";

/** With fewer on either side, one day can swing an effect size from none to complete. */
const FEWEST_POINTS = 3;
const NO_EFFECT = 0.5;

/**
 * `unlike` is an improvement that rests on days which were played differently from the baseline.
 * `rising` is a recent trend, where the days taken together do not yet clear the baseline.
 */
export type Verdict = "improved" | "declined" | "unlike" | "rising" | "unclear";

const asAWhole = ({ whole }: Point) => whole.value;
const towardGoal = ({ value }: Point) => value;

function compare(baseline: readonly Point[], since: readonly Point[], of: typeof towardGoal) {
  if (Math.min(baseline.length, since.length) < FEWEST_POINTS) return null;
  const [before, after] = [baseline.map(asAWhole), since.map(of)];
  return { ...napInterval(before, after), tauU: tauU(before, after) };
}

const rises = (sizes: ReturnType<typeof compare>) => sizes !== null && sizes.low > NO_EFFECT;

function verdictOn({ baseline, since }: Course, sizes: ReturnType<typeof compare>): Verdict {
  const isAlike = ({ way }: Point) => isSameJson(way, baseline.at(-1)?.way);
  const [before, after] = [baseline.filter(isAlike), since.filter(isAlike)];
  if (rises(sizes)) return rises(compare(before, after, towardGoal)) ? "improved" : "unlike";
  if (isRising(after)) return "rising";

  // A day's figure gives no credit for easier play, so only the whole day can show a decline.
  const level = Math.max(...before.flatMap(levelsIn));
  const noHarder = after.filter((point) => Math.max(...levelsIn(point)) <= level);
  const falls = (days: readonly Point[]) =>
    (compare(before, days, asAWhole)?.high ?? 1) < NO_EFFECT;
  return falls(since) && falls(noHarder) ? "declined" : "unclear";
}

/** The latest baseline against every day of play since, however short, easy or poor. */
export function effectOf(course: Course) {
  const { baseline, since } = course;
  const sizes = compare(baseline, since, towardGoal);
  return {
    baselinePoints: baseline.length,
    days: since.length,
    /** Of those days, the ones without any play that could meet the goal. */
    daysAtZero: since.filter(({ own }) => own.trials === 0).length,
    fewest: FEWEST_POINTS,
    /** Null while they are withheld. */
    sizes: sizes && { ...sizes, verdict: verdictOn(course, sizes) },
  };
}
