import type { PlaySession } from "@playpath/db";
import { groupBy, guaranteed } from "@playpath/game-core";
import { accuracyOf, addTallies } from "@playpath/game-core/language";
import { addSetTallies, ratesOf } from "@playpath/game-core/set";
import {
  type Exposures,
  type Figures,
  type FiguresOf,
  figuresOf,
  isAssessed,
} from "./play-figures";

/** A point, with its place among the assignment's points in the period. */
export type Placed<Point = Figures> = Point & {
  readonly position: number;
  /** Baseline and maintenance are played without prompts, so they are a condition of their own. */
  readonly assessment: boolean;
  /** For those, the points taught before it. A baseline is never pooled with a later maintenance. */
  readonly taughtBefore: number | null;
};

/** The points of one assignment's play, which is given in start order. */
export function placed(play: readonly PlaySession[], exposures: Exposures): Placed[] {
  let taught = 0;
  return play
    .flatMap((one) =>
      figuresOf(one, exposures).map((point) => ({ ...point, assessment: isAssessed(one) })),
    )
    .map((point, position) => {
      if (!point.assessment) taught += 1;
      return { ...point, position, taughtBefore: point.assessment ? taught : null };
    });
}

type Points<Kind extends Figures["kind"]> = readonly Placed<FiguresOf<Kind>>[];

/** Only points that agree on every condition are pooled or compared. */
const likeWithLike = <Point extends Placed<object>, Conditions extends object>(
  points: readonly Point[],
  conditionsOf: (point: Point) => Conditions,
) =>
  groupBy(points, (point) => ({
    ...conditionsOf(point),
    assessment: point.assessment,
    taughtBefore: point.taughtBefore,
  }));

type Scored = Placed<FiguresOf<"teaching" | "set">>;

const scoreOf = (point: Scored) => ({
  playSessionId: point.playSessionId,
  startedAt: point.startedAt,
  position: point.position,
  independent: point.independent,
  firstAttempts: point.firstAttempts,
  share: point.independent / point.firstAttempts,
  chance: point.chance ?? 0,
});

export const teachingSeries = (points: Points<"teaching">) =>
  likeWithLike(points, ({ condition, targets }) => ({ condition, targets })).map(
    ({ key, items }) => {
      const tally = addTallies(items);
      const total = { ...tally, ...accuracyOf(tally, key.condition.fieldSize) };
      return { kind: "teaching" as const, ...key, total, points: items.map(scoreOf) };
    },
  );

export const setSeries = (points: Points<"set">) =>
  likeWithLike(points, ({ condition }) => ({ condition })).map(({ key, items }) => {
    const tally = addSetTallies(items);
    const total = { ...tally, ...ratesOf(tally) };
    return { kind: "set" as const, ...key, total, points: items.map(scoreOf) };
  });

export const roundSeries = (points: Points<"round">) =>
  likeWithLike(points, ({ condition }) => ({ condition })).map(({ key, items }) => ({
    ...key,
    points: items.map((round) => ({
      playSessionId: round.playSessionId,
      startedAt: round.startedAt,
      position: round.position,
      steps: round.steps,
      stepsPerMinute: round.stepsPerMinute,
      threshold: round.threshold,
      finished: round.finished,
      dizziness: [round.ratingBefore, round.ratingAfter].filter((rating) => rating !== null),
    })),
  }));

const sum = <Item>(items: readonly Item[], of: (item: Item) => number) =>
  items.reduce((total, item) => total + of(item), 0);

function communicationTotal(points: Points<"use">) {
  const ways = groupBy(
    points.flatMap(({ byModeAndPrompt }) => byModeAndPrompt),
    ({ mode, promptLevel, aids }) => ({ mode, promptLevel, aids }),
  );
  return {
    opportunities: sum(points, ({ opportunities }) => opportunities),
    acts: sum(points, ({ acts }) => acts),
    unprompted: sum(points, ({ unprompted }) => unprompted),
    askedForTarget: sum(points, ({ askedForTarget }) => askedForTarget),
    askedForOther: sum(points, ({ askedForOther }) => askedForOther),
    refused: sum(points, ({ refused }) => refused),
    byModeAndPrompt: ways.map(({ key, items }) => ({
      ...key,
      acts: sum(items, ({ acts }) => acts),
    })),
  };
}

/** In the order in which each was last played. */
export const communicationSeries = (points: Points<"use">) =>
  likeWithLike(points, () => ({}))
    .map(({ key, items }) => ({
      ...key,
      from: guaranteed(items[0], "a point").startedAt,
      to: guaranteed(items.at(-1), "a point").startedAt,
      ...communicationTotal(items),
    }))
    .sort((a, b) => a.to.localeCompare(b.to));

/** Only a first exposure that was answered is evidence of generalisation. */
export function probeTotals(points: Points<"probe">) {
  if (points.length === 0) return null;
  const answers = points.flatMap(({ firstExposure, answer }) => (firstExposure && answer) || []);
  return {
    firstExposures: groupBy(answers, ({ condition }) => condition).map(({ key, items }) => ({
      condition: key,
      shown: items.length,
      independent: items.filter(({ outcome }) => outcome === "independent").length,
      chance: guaranteed(items[0], "a probe").chance,
    })),
    leftOut: points.length - answers.length,
  };
}

export const groupTotals = (points: Points<"group">) =>
  groupBy(points, ({ condition }) => condition).map(({ key, items }) => ({
    condition: key,
    rounds: items.length,
    claims: sum(items, ({ claims }) => claims),
    setsFound: sum(items, ({ setsFound }) => setsFound),
  }));
