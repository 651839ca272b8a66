import { isSameJson } from "../canonical-json";
import { groupBy, sumOf } from "../lists";
import { guaranteed } from "../result";

/** Its figure is `score / base`. */
export interface Ratio {
  readonly score: number;
  readonly base: number;
}

export interface Score extends Ratio {
  /** First attempts, opportunities or whole rounds. */
  readonly trials: number;
  /** The share that guessing would be expected to get right. Null where there is no guessing. */
  readonly chance: number | null;
}

export type Counts = Readonly<Record<string, number>>;

/** Why play cannot meet a goal. */
export type Unfit =
  | "lower_level"
  | "too_few_cards"
  | "one_target"
  | "other_task"
  | "other_targets"
  | "arrow_keys"
  | "unfinished"
  | "concern";

/** Over pairs of unprompted choices in a row. */
export interface Sides {
  readonly pairs: number;
  readonly chosenMoved: number;
  readonly targetMoved: number;
  readonly rightWhenMoved: number;
  /** Right although the target stayed where it was, which taking turns between sides gets wrong. */
  readonly rightWhenStayed: number;
}

/** How a learner chose among picture cards. It tells knowing from a habit. */
export interface Choices {
  readonly fieldSize: number;
  /** The pictures of the target that were chosen without a prompt. */
  readonly exemplars: readonly string[];
  /** By logical position, over the attempts in which a card was chosen without a prompt. */
  readonly positions: { readonly target: readonly number[]; readonly chosen: readonly number[] };
  /** Of the whole play session, so only its first observation has them. */
  readonly sides: Sides | null;
}

export interface Round {
  readonly finished: boolean;
  /** The score that promotes from its level, if any does. */
  readonly threshold: number | null;
  /** Every round like it ends at the same score, so only its pace says anything. */
  readonly paced: boolean;
  /** The highest rating of dizziness that was given, before it or after. */
  readonly dizziness: number | null;
}

/**
 * What one play session shows of one measure and one target, under one condition. Goals, charts,
 * evidence, reports, notes and exports are all made from these.
 */
export interface Observation<Condition extends object = object, Detail = unknown> extends Score {
  readonly measure: string;
  /** The key of the concept that was asked for, if one was. */
  readonly target?: string;
  readonly level: number;
  /** All that must agree for two observations to be added up or compared. */
  readonly condition: Condition;
  /**
   * All that must agree for two days to add up toward a goal. Play that differs in this shows
   * another skill. Harder play of the same kind does not.
   */
  readonly way: Readonly<Record<string, unknown>>;
  readonly unfit?: Unfit | null;
  /** The number of its latest trial, where play can return to a condition. */
  readonly lastTrial?: number;
  /** Trials by the help with which they came right. */
  readonly support?: Counts;
  /** Trials that came right only with help, at any attempt. */
  readonly helped?: number;
  /** Of the responses that were right, unaided and timed. */
  readonly latenciesMs?: readonly number[];
  /** How the responses were given, where that bears on their latencies. */
  readonly input?: string | undefined;
  /** The time in which the score was made. */
  readonly activeMs?: number;
  readonly choices?: Choices;
  readonly round?: Round;
  /** Names what was shown, if only a learner's first sight of it is evidence. */
  readonly novel?: string;
  /** Set when a history is read, on a `novel` thing that the learner had been shown before. */
  readonly repeat?: true;
  /** For the activity's own use: nothing else reads it. */
  readonly detail: Detail;
}

export interface Figure extends Score {
  /** Zero where nothing was played. */
  readonly value: number;
}

export const ratioOf = ({ score, base }: Ratio) => (base > 0 ? score / base : 0);

function chanceOf(parts: readonly Score[]): number | null {
  const played = parts.filter(({ trials }) => trials > 0);
  const [first] = played;
  if (!first || played.some(({ chance }) => chance === null)) return null;
  if (played.every(({ chance }) => chance === first.chance)) return first.chance;
  const expected = sumOf(played, ({ chance, trials }) => (chance ?? 0) * trials);
  return expected / sumOf(played, ({ trials }) => trials);
}

/** Adds up observations, or other figures. */
export function figureOf(parts: readonly Score[]): Figure {
  const score = sumOf(parts, ({ score }) => score);
  const base = sumOf(parts, ({ base }) => base);
  const trials = sumOf(parts, ({ trials }) => trials);
  return { score, base, trials, chance: chanceOf(parts), value: ratioOf({ score, base }) };
}

/** Adds up counts that are kept by name. */
export function addCounts(all: readonly Readonly<Partial<Counts>>[]): Counts {
  const totals = new Map<string, number>();
  for (const [name, count = 0] of all.flatMap((counts) => Object.entries(counts))) {
    totals.set(name, (totals.get(name) ?? 0) + count);
  }
  return Object.fromEntries(totals);
}

/** Below this many timed responses there is no median. */
export const FEWEST_TIMED = 3;

export function medianMs(timesMs: readonly number[]): number | null {
  if (timesMs.length < FEWEST_TIMED) return null;
  const sorted = timesMs.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return sumOf(middle, (ms) => ms) / middle.length;
}

/** Below this a rate says more about chance than about the player. */
export const SHORTEST_RATED_MS = 10_000;

export const perMinute = (count: number, ms: number) =>
  ms < SHORTEST_RATED_MS ? null : (count * 60_000) / ms;

/** With one card there is no wrong choice, so such trials say nothing of accuracy or of habits. */
export const isErrorless = ({ chance }: Pick<Score, "chance">) => chance === 1;

/** The first of these reasons that holds. */
export const firstUnfit = (reasons: Partial<Record<Unfit, boolean>>) =>
  (Object.keys(reasons) as Unfit[]).find((reason) => reasons[reason]) ?? null;

/** Observations of one measure and one condition, added up. */
export type Pooled<Condition extends object = object, Totals = unknown> = ReturnType<
  typeof pool<Condition, Totals>
>;

export function pool<Condition extends object, Totals>(
  observations: readonly Observation<Condition>[],
  total: (first: Observation) => Totals,
) {
  const first = guaranteed(observations[0], "an observation");
  const timesMs = observations.flatMap(({ latenciesMs = [] }) => latenciesMs);
  // The spread comes last: Node 20 is 30 times slower to add fields after a leading one.
  return {
    measure: first.measure,
    level: first.level,
    condition: first.condition,
    /** Of the first of them. */
    unfit: first.unfit ?? null,
    input: first.input ?? null,
    /** Null for a measure that records no help. */
    support: first.support ? addCounts(observations.map(({ support = {} }) => support)) : null,
    helped: sumOf(observations, ({ helped = 0 }) => helped),
    /** Null for a measure that times nothing. */
    latency: first.latenciesMs ? { timed: timesMs.length, medianMs: medianMs(timesMs) } : null,
    activeMs: sumOf(observations, ({ activeMs = 0 }) => activeMs),
    /** Of the latest of them. */
    round: observations.at(-1)?.round ?? null,
    /** What the measure's own `total` makes of them. */
    totals: total(first),
    ...figureOf(observations),
  };
}

/** A play session's observations, in a group for each point that it puts on a chart. */
export function byPoint<One extends Observation>(observations: readonly One[]): One[][] {
  const lastOf = (group: readonly One[]) => Math.max(...group.map((one) => one.lastTrial ?? 0));
  const isApart = observations.some(({ novel }) => novel !== undefined);
  const groups = isApart
    ? observations.map((one) => [one])
    : groupBy(observations, ({ measure, condition }) => ({ measure, condition })).map(
        ({ items }) => items,
      );
  return groups
    .filter((group) => group.some(({ trials }) => trials > 0))
    .sort((a, b) => lastOf(a) - lastOf(b));
}

type Facets = Readonly<Record<string, unknown>>;

/** The facets in which two conditions, or two ways of playing, differ. */
export const changesBetween = (before: Facets, after: Facets) =>
  Object.keys({ ...before, ...after }).filter(
    (facet) => !isSameJson(before[facet] ?? null, after[facet] ?? null),
  );
