import { isSameJson } from "@playpath/game-core";
import { nap, tauU } from "../progress/effect-size";
import type { Criterion } from "./definition";
import { isSolid, type Point } from "./points";

/** With fewer in either phase, one day can swing an effect size from none to complete. */
const FEWEST_POINTS = 3;

/** The latest baseline against the teaching that followed it, under the baseline's own condition. */
export function effectOf(criterion: Criterion, points: readonly Point[]) {
  const end = points.findLastIndex(({ phase }) => phase === "baseline") + 1;
  const start = points.slice(0, end).findLastIndex(({ phase }) => phase !== "baseline") + 1;
  const like = points[end - 1]?.condition;
  const valuesIn = (part: readonly Point[]) =>
    part
      .filter((point) => isSolid(criterion, point) && isSameJson(point.condition, like))
      .map(({ value }) => value);
  const taught = points.slice(end).filter(({ phase }) => phase === "teaching");
  const [baseline, treatment] = [valuesIn(points.slice(start, end)), valuesIn(taught)];
  const enough = Math.min(baseline.length, treatment.length) >= FEWEST_POINTS;
  return {
    baselinePoints: baseline.length,
    teachingPoints: treatment.length,
    /** Days of teaching that were too short, or under another condition. */
    leftOut: taught.length - treatment.length,
    fewest: FEWEST_POINTS,
    /** Null while they are withheld. */
    sizes: enough ? { nap: nap(baseline, treatment), tauU: tauU(baseline, treatment) } : null,
  };
}
