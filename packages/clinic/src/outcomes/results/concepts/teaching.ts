import { groupBy } from "@playpath/game-core";
import { AIDS, accuracyOf, addTallies } from "@playpath/game-core/language";
import type { Sitting } from "./sitting";

/** A point for each condition in a play session. Trials under different ones are never pooled. */
export const teachingPoints = ({ mark, settings, summary }: Sitting) =>
  groupBy(summary.teaching, (block) => block.condition).map(({ key: condition, items }) => {
    const tally = addTallies(items);
    // The spreads come last: Node 20 is 30 times slower to add fields after a leading one.
    return {
      condition,
      /** Baseline or maintenance, which has no prompts and no word on right or wrong. */
      assessment: summary.assessment === true,
      lastTrial: Math.max(...items.map((block) => block.lastTrial)),
      targets: settings.targets.toSorted(),
      byConcept: items.map((block) => ({ conceptKey: block.conceptKey, ...addTallies([block]) })),
      ...mark,
      ...tally,
      ...accuracyOf(tally, condition.fieldSize),
    };
  });

type Point = ReturnType<typeof teachingPoints>[number];

const CONDITIONS = ["task", "fieldSize", "instructionForm", "inputMethod", ...AIDS] as const;

function changesBetween(before: Point | undefined, point: Point) {
  if (!before) return [];
  return [
    ...(before.assessment === point.assessment ? [] : (["assessment"] as const)),
    ...CONDITIONS.filter((key) => before.condition[key] !== point.condition[key]),
    ...(before.targets.join() === point.targets.join() ? [] : (["targets"] as const)),
  ];
}

/** One assignment's accuracy over time: a series for each level, and the path between levels. */
export function teachingSeries(sittings: readonly Sitting[]) {
  return {
    levels: groupBy(sittings.flatMap(teachingPoints), (point) => point.condition.level)
      .map(({ key: level, items }) => ({
        level,
        points: items.map((point, index) => ({
          /** What differs from the point before. Anything here draws a phase line. */
          changes: changesBetween(items[index - 1], point),
          ...point,
        })),
      }))
      .sort((a, b) => a.level - b.level),
    levelHistory: sittings.flatMap(({ mark, summary }) =>
      summary.levelAfter === null ? [] : [{ ...mark, level: summary.levelAfter }],
    ),
    liveLevels: sittings.flatMap(({ mark, summary: { liveLevels = [] } }) =>
      liveLevels.map((change) => ({ ...mark, ...change })),
    ),
  };
}
