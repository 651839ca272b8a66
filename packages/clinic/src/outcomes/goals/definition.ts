// What a goal is. Forms use this too, so it must not import the database.
import { type Criterion, type Obstacle, type Phase, USUAL_CRITERION } from "@playpath/game-core";
import { type GoalMeasure, goalRulesOf, measureOf, outcomesOf } from "@playpath/game-core/schemas";

export const isAssessed = (phase: Phase) => phase === "baseline" || phase === "maintenance";
export const isMastered = (phase: Phase) => phase === "generalisation" || phase === "maintenance";

export interface GoalDefinition {
  readonly measure: GoalMeasure;
  readonly criterion: Criterion;
}

type Measured = Pick<GoalDefinition, "measure">;

export const isShare = (goal: Measured) => measureOf(goal).unit === "share";
export const isInRounds = (goal: Measured) => goalRulesOf(goal).inRounds === true;
export const isWithCards = (goal: Measured) => goalRulesOf(goal).isProbedBy !== undefined;

/** A target typed as a percentage can differ from the same fraction in its last bit. */
export const SLACK = 1e-9;

/**
 * How many right answers, or rounds on target, a day must hold. A day is long enough by its
 * successes and not by its trials, or else a wrong answer could be what completes it.
 */
export function successesNeeded(goal: GoalDefinition): number {
  const { target, trials } = goal.criterion;
  if (isShare(goal)) return Math.ceil(target * trials - SLACK);
  return isInRounds(goal) ? trials : Math.ceil(trials / 2);
}

interface Assigned {
  readonly activity: string;
  readonly settings: object;
}

/** Those on which a goal can be set, the usual one first. */
export const measuresFor = (assigned: Assigned) =>
  Object.entries(outcomesOf(assigned).measures).flatMap(([key, { goal }]) =>
    goal && (goal.isGiven?.(assigned.settings) ?? true) ? (key as GoalMeasure) : [],
  );

/** `reached` is the level that the learner is on, if play or a clinician has set one. */
export const defaultCriterion = (
  measure: GoalMeasure,
  settings: object,
  reached: number | null,
): Criterion => ({
  ...USUAL_CRITERION,
  ...(isShare({ measure }) && { luckCheck: true }),
  ...goalRulesOf({ measure }).criterion(settings, reached),
});

interface Dosed extends Assigned {
  readonly timesPerDay: number;
  readonly topLevel: number | null;
}

/** What, in the assignment as it stands, keeps this goal from being met. */
export function obstaclesTo(goal: GoalDefinition, assigned: Dosed): Obstacle[] {
  const { measure, criterion } = goal;
  if (!measuresFor(assigned).includes(measure)) return ["other_measure"];
  if (criterion.level > (assigned.topLevel ?? 1)) return ["level_out_of_reach"];
  const rules = goalRulesOf(goal);
  const obstacles = rules.obstacles?.(assigned.settings, criterion) ?? [];
  const daily = rules.trialsIn(assigned.settings) * assigned.timesPerDay;
  return daily < criterion.trials ? [...obstacles, "too_few_trials"] : obstacles;
}
