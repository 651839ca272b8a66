import { isSameJson } from "@playpath/game-core";
import { type Criterion, type GoalDefinition, isMastered } from "./definition";
import type { Course } from "./fold";
import { habitIn } from "./habits";
import { isMet, isSolid, type Point, sum } from "./points";
import { runIn, type Wait } from "./rules";

/** Why a goal needs its clinician. Flags never change a phase. */
export type GoalFlag =
  | Wait
  | "regressing"
  | "stalled"
  | "unlike_days"
  | "retargeted"
  | "baseline_met"
  | "ready_to_advance"
  | "maintained";

const LAPSED_DAYS = 2;
const FALLING_DAYS = 3;
const STALLED_DAYS = 4;
const HABIT_DAYS = 3;
/** As shares of the target. */
const FALL = 0.2;
const GAIN = 0.05;

/** Shortfalls of the game's settings, which say nothing about the learner. */
const OF_THE_GAME: readonly Point["shortfall"][] = ["too_few_cards", "one_target", "other_task"];

const mean = (points: readonly Point[], of: (point: Point) => number) =>
  sum(points, of) / points.length;

/**
 * The latest days against as many before them, as a share of the target. A change of level outweighs
 * any change of figure. Null where the days are too few, or differ in something else.
 */
function trendOver(days: number, points: readonly Point[], { target }: Criterion): number | null {
  if (points.length < 2 * days) return null;
  const [before, after] = [points.slice(-2 * days, -days), points.slice(-days)];
  const change = (of: (point: Point) => number) => mean(after, of) - mean(before, of);
  const levels = change(({ condition }) => condition.level);
  if (Math.abs(levels) > 0.5) return Math.sign(levels);

  const like = points.at(-1)?.condition;
  const [was, is] = [before, after].map((part) =>
    part.filter(({ condition }) => isSameJson(condition, like)),
  );
  if (!was || !is || Math.min(was.length, is.length) < 2) return null;
  return (mean(is, ({ value }) => value) - mean(was, ({ value }) => value)) / target;
}

function inTeaching({ criterion }: GoalDefinition, { points, stint }: Course): GoalFlag | null {
  const days = stint.filter((point) => isSolid(criterion, point));
  const baseline = points.filter(({ phase }) => phase === "baseline");
  if (stint.length === 0)
    return baseline.length > 0 && baseline.every(isMet) ? "baseline_met" : null;
  const habit = habitIn(stint.slice(-HABIT_DAYS));
  if (habit) return habit;
  const latest = stint.slice(-criterion.days);
  if (latest.length === criterion.days && latest.every(isMet)) return "unlike_days";
  if (runIn(stint).length > 0) return null;
  if ((trendOver(FALLING_DAYS, days, criterion) ?? 0) <= -FALL) return "regressing";
  const flat = (trendOver(STALLED_DAYS, days, criterion) ?? GAIN) < GAIN;
  const excused = (point: Point) => isMet(point) || OF_THE_GAME.includes(point.shortfall);
  return flat && !days.slice(-STALLED_DAYS).some(excused) ? "stalled" : null;
}

/** Poor days count even when they were cut short by a fall to an easier level. */
function hasLapsed({ criterion }: GoalDefinition, { stint }: Course): boolean {
  const telling = stint.filter(
    (point) =>
      isSolid(criterion, point) ||
      (point.shortfall === "below_target" && point.sittings.some(({ completed }) => completed)),
  );
  const lapsed = telling
    .slice(-LAPSED_DAYS)
    .filter(({ shortfall }) => shortfall === "below_target" || shortfall === "lower_level");
  return lapsed.length === LAPSED_DAYS;
}

/** Most pressing first. */
export function flagsOf(goal: GoalDefinition, course: Course): GoalFlag[] {
  const { phase, finding, stint } = course;
  const flags = [
    course.retargeted && "retargeted",
    isMastered(phase) && hasLapsed(goal, course) && "regressing",
    finding && ("wait" in finding ? finding.wait : "ready_to_advance"),
    phase === "teaching" && !finding && inTeaching(goal, course),
    phase === "maintenance" && runIn(stint).length >= goal.criterion.days && "maintained",
  ] as const;
  return flags.flatMap((flag) => flag || []);
}
