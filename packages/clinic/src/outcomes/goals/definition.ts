// What a goal is. Forms use this too, so it must not import the database.
import { PHASES, type Phase } from "@playpath/game-core";
import { type ConceptSettings, levelsOf, teaches } from "@playpath/game-core/language";
import type { ActivityKey } from "@playpath/game-core/schemas";
import type { SetSettings } from "@playpath/game-core/set";
import type { WalkSettings } from "@playpath/game-core/space-walking";

export { PHASES, type Phase };

export const isAssessed = (phase: Phase) => phase === "baseline" || phase === "maintenance";
export const isMastered = (phase: Phase) => phase === "generalisation" || phase === "maintenance";

/** Higher is better in each, and none counts a prompted or hinted answer. Shares run from 0 to 1. */
export const MEASURES = {
  word_comprehension: { unit: "share", cards: true },
  matching: { unit: "share", cards: true },
  communicative_acts: { unit: "share", cards: false },
  steps_per_round: { unit: "count", cards: false },
  steps_per_minute: { unit: "count", cards: false },
  set_accuracy: { unit: "share", cards: false },
  sets_per_minute: { unit: "count", cards: false },
} as const;
export type Measure = keyof typeof MEASURES;
export const MEASURE_KEYS = Object.keys(MEASURES) as [Measure, ...Measure[]];

export interface Criterion {
  readonly target: number;
  /** First attempts, opportunities or whole rounds in a day. */
  readonly trials: number;
  /** Days of play in a row. Days without play are not counted. */
  readonly days: number;
  /** The lowest level that counts. Assessments are played on it, and teaching rises no further. */
  readonly level: number;
  readonly baselineSessions: number;
  /** This and `exemplars` bear only on measures that are taken with picture cards. */
  readonly fieldSize: number;
  /** Different pictures of each target, over the days in a row. */
  readonly exemplars: number;
  /** For shares: after days of trying, a run that only just meets the target needs a day more. */
  readonly luckCheck?: boolean | undefined;
}

export interface GoalDefinition {
  readonly measure: Measure;
  readonly criterion: Criterion;
}

/** A target typed as a percentage can differ from the same fraction in its last bit. */
export const SLACK = 1e-9;

/**
 * How many right answers, sets or rounds on target a day must hold. A day is long enough by its
 * successes and not by its trials, or else a wrong answer could be what completes it.
 */
export function successesNeeded({
  measure,
  criterion: { target, trials },
}: GoalDefinition): number {
  if (MEASURES[measure].unit === "share") return Math.ceil(target * trials - SLACK);
  return measure === "sets_per_minute" ? Math.ceil(trials / 2) : trials;
}

export const isInRounds = ({ measure }: GoalDefinition) =>
  measure === "steps_per_round" || measure === "steps_per_minute";

export const CRITERION_LIMITS = {
  trials: { min: 1, max: 200 },
  days: { min: 1, max: 20 },
  baselineSessions: { min: 3, max: 20 },
  fieldSize: { min: 2, max: 4 },
  exemplars: { min: 1, max: 5 },
} as const;

interface Assigned {
  readonly activity: ActivityKey;
  readonly settings: object;
}

/** The usual one first. A probe has none: it is the evidence for another game's goal. */
export function measuresFor({ activity, settings }: Assigned): Measure[] {
  if (activity === "set") return ["set_accuracy", "sets_per_minute"];
  if (activity === "space_walking") {
    const timed = (settings as WalkSettings).form === "timed";
    return timed ? ["steps_per_round", "steps_per_minute"] : ["steps_per_minute"];
  }
  const { template, instructionForm } = settings as ConceptSettings;
  if (template === "natural_routine") return ["communicative_acts"];
  if (!teaches({ template })) return [];
  const matches = template === "image_match" || instructionForm === "picture";
  return [matches ? "matching" : "word_comprehension"];
}

const USUAL = { target: 0.8, trials: 10, days: 3, baselineSessions: 3, fieldSize: 3, exemplars: 2 };
const USUAL_SHARE = { ...USUAL, luckCheck: true };
/** The pace that promotes from a timed level, by default. */
const STEPS_A_MINUTE = 42;
const SETS_A_MINUTE = 2;

/**
 * One that the game can meet as it is set. `reached` is the level that the learner is on, if play
 * or a clinician has set one.
 */
export function defaultCriterion(
  measure: Measure,
  settings: object,
  reached: number | null,
): Criterion {
  switch (measure) {
    case "word_comprehension":
    case "matching": {
      const game = settings as ConceptSettings;
      const fields = levelsOf(game).map(({ fieldSize }) => fieldSize);
      const mostCards = Math.max(CRITERION_LIMITS.fieldSize.min, ...fields);
      const fieldSize = Math.min(USUAL.fieldSize, mostCards);
      const lowest = fields.findIndex((cards) => cards >= fieldSize) + 1;
      const trials = Math.min(USUAL.trials, game.trials);
      return { ...USUAL_SHARE, trials, fieldSize, level: Math.max(1, lowest, reached ?? 1) };
    }
    case "communicative_acts":
      return { ...USUAL_SHARE, trials: (settings as ConceptSettings).trials, level: 1 };
    case "steps_per_round":
    case "steps_per_minute": {
      const { startLevel, ceiling, promotionSteps } = settings as WalkSettings;
      const level = Math.min(reached ?? startLevel, ceiling);
      // The top level has no threshold of its own, and lasts as long as the one below.
      const steps = promotionSteps[level - 1] ?? promotionSteps[2];
      const target = measure === "steps_per_round" ? steps : STEPS_A_MINUTE;
      return { ...USUAL, target, trials: 1, level };
    }
    case "set_accuracy":
    case "sets_per_minute": {
      const { startingRung, highestRung, sets } = settings as SetSettings;
      const level = Math.min(reached ?? startingRung, highestRung);
      const usual = measure === "set_accuracy" ? USUAL_SHARE : { ...USUAL, target: SETS_A_MINUTE };
      return { ...usual, trials: Math.min(USUAL.trials, sets), level };
    }
  }
}

export type Obstacle =
  | "other_measure"
  | "level_out_of_reach"
  | "one_target"
  | "too_few_cards"
  | "too_few_pictures"
  | "too_few_trials";

interface Dosed extends Assigned {
  readonly timesPerDay: number;
  readonly topLevel: number | null;
}

function trialsASitting({ activity, settings }: Assigned): number {
  if (activity === "concepts") return (settings as ConceptSettings).trials;
  return activity === "set" ? (settings as SetSettings).sets : 1;
}

/** What, in the assignment as it stands, keeps this goal from being met. */
export function obstaclesTo({ measure, criterion }: GoalDefinition, assigned: Dosed): Obstacle[] {
  if (!measuresFor(assigned).includes(measure)) return ["other_measure"];
  if (criterion.level > (assigned.topLevel ?? 1)) return ["level_out_of_reach"];
  const obstacles: Obstacle[] = [];
  if (MEASURES[measure].cards) {
    const settings = assigned.settings as ConceptSettings;
    const { fieldSize = 0, roles = [] } = levelsOf(settings)[criterion.level - 1] ?? {};
    if (settings.targets.length < 2) obstacles.push("one_target");
    if (fieldSize < criterion.fieldSize) obstacles.push("too_few_cards");
    if (roles.length < criterion.exemplars) obstacles.push("too_few_pictures");
  }
  const daily = trialsASitting(assigned) * assigned.timesPerDay;
  return daily < criterion.trials ? [...obstacles, "too_few_trials"] : obstacles;
}
