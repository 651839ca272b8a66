import { type GoalDefinition, isMastered } from "./definition";
import { isFalling, isRising, RISING_DAYS } from "./effect";
import type { Course } from "./fold";
import { type GoalPoint, isMet, type Shortfall } from "./points";
import { habitIn, isDated, restartIn, runIn, type Wait } from "./rules";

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
const HABIT_DAYS = 3;

/** Shortfalls of how the game was set or played, which say nothing about the learner. */
const OF_THE_GAME: readonly (Shortfall | null)[] = [
  "too_few_cards",
  "one_target",
  "other_task",
  "other_targets",
  "arrow_keys",
];

const isOfTheGame = ({ shortfall }: GoalPoint) => OF_THE_GAME.includes(shortfall);

const isOnTarget = ({ shortfall }: GoalPoint) =>
  shortfall === null || shortfall === "too_few_trials";

const allOfLatest = (
  count: number,
  days: readonly GoalPoint[],
  holds: (day: GoalPoint) => boolean,
) => days.length >= count && days.slice(-count).every(holds);

function isStalled(days: readonly GoalPoint[]): boolean {
  const mostlyOnTarget =
    days.slice(-RISING_DAYS.latest).filter(isOnTarget).length > RISING_DAYS.latest / 2;
  return days.length >= RISING_DAYS.after && !mostlyOnTarget && !isRising(days);
}

/** On target day after day, but mostly with too little play that counts. */
const isTooShort = (days: readonly GoalPoint[]) =>
  allOfLatest(RISING_DAYS.latest, days, isOnTarget) &&
  days.slice(-RISING_DAYS.latest).filter(isMet).length <= RISING_DAYS.latest / 2 &&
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
export const heldIn = (goal: GoalDefinition, stint: readonly GoalPoint[]) =>
  runIn(goal, stint).filter(({ sessions }) => sessions.every(({ assessment }) => assessment));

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
