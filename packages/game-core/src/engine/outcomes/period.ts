/** As many points as a chart can show apart. */
export const PERIOD_LENGTH = 60;

interface Options<Item> {
  readonly startOf: (item: Item) => string | Date;
  /** The rest come with the period that they fall in, and take up none of it. */
  readonly isPoint?: (item: Item) => boolean;
  readonly length?: number | undefined;
}

/**
 * One stretch of a history that is given oldest first: the latest, or the one `back` periods before
 * it. It is measured in points, not days, so that it is neither empty after a break nor crowded
 * after daily play.
 */
export function periodOf<Item>(history: readonly Item[], back: number, options: Options<Item>) {
  const { startOf, isPoint = () => true, length = PERIOD_LENGTH } = options;
  const points = history.flatMap((item, index) =>
    isPoint(item) ? { index, at: new Date(startOf(item)) } : [],
  );
  const total = points.length;
  const oldest = Math.max(0, Math.ceil(total / length) - 1);
  const end = total - Math.min(back, oldest) * length;
  const start = Math.max(0, end - length);
  // The oldest and the latest periods are open at their outer ends.
  const [opening, next] = [start > 0 ? points[start] : undefined, points[end]];

  return {
    items: history.slice(opening?.index, next?.index),
    /** For what happened between the items, such as a clinician's choice of level. */
    covers: ({ at }: { at: string }) =>
      (!opening || new Date(at) >= opening.at) && (!next || new Date(at) < next.at),
    period: {
      back: Math.min(back, oldest),
      /** Places among all `total` points, from 1. */
      first: start + 1,
      last: end,
      total,
      from: points[start]?.at.toISOString() ?? null,
      to: points[end - 1]?.at.toISOString() ?? null,
    },
  };
}

export type Period = ReturnType<typeof periodOf>["period"];

/** The options for what has its own `startedAt`. */
export const BY_START = { startOf: ({ startedAt }: { startedAt: string | Date }) => startedAt };
