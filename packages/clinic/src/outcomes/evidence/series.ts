import { canonicalJson, groupBy } from "@playpath/game-core";
import { BY_START, periodOf } from "../results/period";
import type { Point } from "./points";

function changesBetween(before: Record<string, unknown>, after: Record<string, unknown>) {
  return Object.keys({ ...before, ...after }).filter(
    (facet) => canonicalJson(before[facet] ?? null) !== canonicalJson(after[facet] ?? null),
  );
}

/** A series for each level of each assignment. Any of a point's `changes` draws a phase line. */
export const seriesOf = (points: readonly Point[], back: number) =>
  groupBy(points, ({ assignmentId, activity, level }) => ({ assignmentId, activity, level })).map(
    ({ key, items: all }) => {
      const { items, period } = periodOf(all, back, BY_START);
      return {
        ...key,
        period,
        points: items.map((point, index) => ({
          ...point,
          changes: changesBetween(
            { ...(items[index - 1] ?? point).condition },
            { ...point.condition },
          ),
        })),
      };
    },
  );
