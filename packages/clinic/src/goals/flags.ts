import { isSameJson } from "@playpath/game-core";
import { trendOf } from "../progress/effect-size";
import { type GoalDefinition, isMastered } from "./definition";
import type { Course } from "./fold";
import { habitIn } from "./habits";
import { isMet, type Point, reaches, type Shortfall, samplesIn } from "./points";
import { isDated, restartIn, runIn, type Wait } from "./rules";
import { sum } from "./samples";

/** Why a goal needs its clinician. Flags never change a phase. */
export type GoalFlag =
  | Wait
  | "regressing"
  | "stalled"
  | "cannot_count"
  | "too_short"
  | "unlike_days"
  | "retargeted"
  | "baseline_met"
  | "ready_to_advance"
  | "maintained";

const LAPSED_DAYS = 2;
const FALLING_DAYS = 3;
const HABIT_DAYS = 3;
const STALLED = { after: 8, over: 12, latest: 4 };
/** As a share of the target. */
const FALL = 0.2;
/** The normal deviate that an unchanging learner passes one time in a hundred. */
const RISE = 2.33;
/** In levels. */
const CLIMB = 0.5;

/** Shortfalls of how the game was set or played, which say nothing about the learner. */
const OF_THE_GAME: readonly (Shortfall | null)[] = [
  "too_few_cards",
  "one_target",
  "other_task",
  "other_targets",
  "arrow_keys",
];

const isOfTheGame = ({ shortfall }: Point) => OF_THE_GAME.includes(shortfall);

const isOnTarget = ({ shortfall }: Point) => shortfall === null || shortfall === "too_few_trials";

const mean = (values: readonly number[]) => sum(values, (value) => value) / values.length;

const allOfLatest = (count: number, days: readonly Point[], holds: (day: Point) => boolean) =>
  days.length >= count && days.slice(-count).every(holds);

/** Each of the latest days is below each of as many before, and by much, both toward the goal and as a whole. */
function isFalling({ criterion }: GoalDefinition, days: readonly Point[]): boolean {
  const isAlike = ({ way }: Point) => isSameJson(way, days.at(-1)?.way);
  if (!allOfLatest(2 * FALLING_DAYS, days, isAlike)) return false;
  const falls = (values: readonly number[]) => {
    const [before, after] = [values.slice(0, FALLING_DAYS), values.slice(FALLING_DAYS)];
    const fall = (mean(before) - mean(after)) / criterion.target;
    return Math.max(...after) < Math.min(...before) && reaches(fall, FALL);
  };
  const latest = days.slice(-2 * FALLING_DAYS);
  return falls(latest.map(({ value }) => value)) && falls(latest.map(({ whole }) => whole.value));
}

function meanLevelOf({ sittings, whole }: Point): number {
  return sum(samplesIn(sittings), ({ level, trials }) => level * trials) / whole.trials;
}

/** Below the goal's level every day's figure is zero, so the level and the whole day speak for it. */
function isClimbing(days: readonly Point[]): boolean {
  const levels = days.map(meanLevelOf);
  const [before, latest] = [levels.slice(0, -STALLED.latest), levels.slice(-STALLED.latest)];
  if (mean(latest) >= Math.max(...before) + CLIMB) return true;
  const lately = days.slice(-STALLED.over);
  const isBelow = lately.every(({ own }) => own.trials === 0);
  return trendOf(lately.map(({ value, whole }) => (isBelow ? whole.value : value))) >= RISE;
}

function isStalled(days: readonly Point[]): boolean {
  const mostlyMet = days.slice(-STALLED.latest).filter(isOnTarget).length > STALLED.latest / 2;
  return days.length >= STALLED.after && !mostlyMet && !isClimbing(days);
}

/** On target day after day, but mostly with too little play that counts. */
const isTooShort = (days: readonly Point[]) =>
  allOfLatest(STALLED.latest, days, isOnTarget) &&
  days.slice(-STALLED.latest).filter(isMet).length <= STALLED.latest / 2 &&
  !allOfLatest(2, days, isMet);

function inTeaching(goal: GoalDefinition, { baseline, stint, since }: Course) {
  if (since.length === 0)
    return [baseline.length > 0 && baseline.every(isMet) && "baseline_met"] as const;
  const days = stint.filter(isDated);
  if (allOfLatest(goal.criterion.days, days, isMet)) {
    return [restartIn(goal, days) !== "criterion" && "unlike_days"] as const;
  }
  if (allOfLatest(LAPSED_DAYS, days, isOfTheGame)) return ["cannot_count"] as const;
  if (isTooShort(days)) return ["too_short"] as const;
  return [
    !allOfLatest(1, days, isOnTarget) && isFalling(goal, days) && "regressing",
    habitIn(stint.slice(-HABIT_DAYS)),
    isStalled(days) && "stalled",
  ] as const;
}

/** A day that was on target but short is no lapse. */
const hasLapsed = ({ stint }: Course) =>
  allOfLatest(
    LAPSED_DAYS,
    stint.filter((day) => isDated(day) && !isOfTheGame(day)),
    (day) => !isOnTarget(day),
  );

/** Days that a device still taught can end the run, but show nothing held without prompts. */
export const heldIn = (goal: GoalDefinition, stint: readonly Point[]) =>
  runIn(goal, stint).filter(({ sittings }) => sittings.every(({ assessment }) => assessment));

/** Most pressing first. */
export function flagsOf(goal: GoalDefinition, course: Course): GoalFlag[] {
  const { phase, finding, stint } = course;
  const flags = [
    course.retargeted && "retargeted",
    isMastered(phase) && hasLapsed(course) && "regressing",
    finding && ("wait" in finding ? finding.wait : "ready_to_advance"),
    ...(phase === "teaching" && !finding ? inTeaching(goal, course) : []),
    phase === "maintenance" && heldIn(goal, stint).length >= goal.criterion.days && "maintained",
  ] as const;
  return flags.flatMap((flag) => flag || []);
}
