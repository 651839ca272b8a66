import { type Company, groupBy, guaranteed } from "@playpath/game-core";
import type { Sides } from "@playpath/game-core/concepts";
import type { Criterion, Phase } from "./definition";
import type { Sample, Unfit } from "./samples";

/** A counted play session with at least one sample. */
export interface Sitting {
  readonly playSessionId: string;
  readonly at: number;
  /** In the learner's time zone. */
  readonly day: string;
  readonly company: Company;
  readonly pilot: boolean;
  readonly dateUncertain: boolean;
  readonly assessment: boolean;
  /** For play that a goal sent as teaching, when the baseline before that teaching began. */
  readonly taughtAfter: number | null;
  readonly completed: boolean;
  readonly samples: readonly Sample[];
  readonly sides: Sides | null;
}

export type Shortfall = Unfit | "below_target" | "too_few_trials" | "other_conditions";

/** One play session of a baseline, or one day of play in any other phase. */
export interface Point {
  readonly phase: Phase;
  readonly sittings: readonly Sitting[];
  /** Those that make the figure, all of one condition. */
  readonly samples: readonly Sample[];
  readonly condition: Sample["condition"];
  readonly value: number;
  readonly score: number;
  readonly trials: number;
  readonly chance: number | null;
  /** Null when it meets the criterion. */
  readonly shortfall: Shortfall | null;
}

export const sum = <T>(items: readonly T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);

const figureOf = (samples: readonly Sample[]) =>
  sum(samples, ({ score }) => score) / sum(samples, ({ base }) => base);

const trialsIn = (samples: readonly Sample[]) => sum(samples, ({ trials }) => trials);

/** A target typed as a percentage can differ from the same fraction in its last bit. */
export const reaches = (value: number, target: number) => value >= target - 1e-9;

const fitIn = (sittings: readonly Sitting[]) =>
  sittings.flatMap(({ samples }) => samples).filter(({ unfit }) => unfit === null);

/**
 * Conditions are never pooled into one figure. The day is shown by the condition that it had most
 * of, among play that can meet the goal if there was any. The rest can only count against it.
 */
export function pointOf(criterion: Criterion, phase: Phase, sittings: readonly Sitting[]): Point {
  const fit = fitIn(sittings);
  const shown = fit.length > 0 ? fit : sittings.flatMap(({ samples }) => samples);
  const [most] = groupBy(shown, ({ condition, unfit }) => ({ condition, unfit })).sort(
    (a, b) =>
      trialsIn(b.items) - trialsIn(a.items) || b.key.condition.level - a.key.condition.level,
  );
  const { key, items: samples } = guaranteed(most, "a sample");
  const [value, trials] = [figureOf(samples), trialsIn(samples)];

  function shortfall(): Shortfall | null {
    if (key.unfit) return key.unfit;
    if (!reaches(value, criterion.target)) return "below_target";
    if (trials < criterion.trials) return "too_few_trials";
    return reaches(figureOf(fit), criterion.target) ? null : "other_conditions";
  }
  const guessable = samples.every(({ byChance }) => byChance !== null);
  return {
    phase,
    sittings,
    samples,
    condition: key.condition,
    value,
    score: sum(samples, ({ score }) => score),
    trials,
    chance: guessable ? sum(samples, ({ byChance }) => byChance ?? 0) / trials : null,
    shortfall: shortfall(),
  };
}

export const isMet = ({ shortfall }: Point) => shortfall === null;

const UNTELLING: readonly (Shortfall | null)[] = ["unfinished", "arrow_keys", "other_targets"];

/** With enough trials to say something about a trend. */
export const isSolid = (criterion: Criterion, { trials, shortfall }: Point) =>
  trials >= criterion.trials / 2 && !UNTELLING.includes(shortfall);

/** Whether the part of a day that was played with, or without, the clinician meets the criterion. */
export function isMetWhere(criterion: Criterion, point: Point, supervised: boolean): boolean {
  const part = point.sittings.filter(({ company }) => (company === "clinician") === supervised);
  return part.length > 0 && isMet(point) && isMet(pointOf(criterion, point.phase, part));
}
