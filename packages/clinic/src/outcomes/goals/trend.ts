import { isSameJson, sumOf } from "@playpath/game-core";
import { trendOf } from "../results/effect-size";
import type { GoalDefinition } from "./definition";
import { type GoalPoint, reaches, samplesIn } from "./points";

const FALLING_DAYS = 3;
/** As a share of the target. */
const FALL = 0.2;

/** A rise is looked for once there are `after` days, `over` the latest so many. */
export const RISING_DAYS = { after: 8, over: 12, latest: 4 };
/** The normal deviate that an unchanging learner passes one time in a hundred. */
const RISE = 2.33;
/** In levels. */
const CLIMB = 0.5;

const mean = (values: readonly number[]) => sumOf(values, (value) => value) / values.length;

/** Each of the latest days is well below each of as many before, toward the goal and as a whole. */
export function isFalling({ criterion }: GoalDefinition, days: readonly GoalPoint[]): boolean {
  const latest = days.slice(-2 * FALLING_DAYS);
  const alike = latest.filter(({ way }) => isSameJson(way, days.at(-1)?.way));
  if (alike.length < 2 * FALLING_DAYS) return false;
  const falls = (values: readonly number[]) => {
    const [before, after] = [values.slice(0, FALLING_DAYS), values.slice(FALLING_DAYS)];
    const fall = (mean(before) - mean(after)) / criterion.target;
    return Math.max(...after) < Math.min(...before) && reaches(fall, FALL);
  };
  return falls(latest.map(({ value }) => value)) && falls(latest.map(({ whole }) => whole.value));
}

const meanLevelOf = ({ sessions, whole }: GoalPoint) =>
  sumOf(samplesIn(sessions), ({ level, trials }) => level * trials) / whole.trials;

/** Below the goal's level every day's figure is zero, so the level and the whole day speak for it. */
export function isRising(days: readonly GoalPoint[]): boolean {
  if (days.length < RISING_DAYS.after) return false;
  const levels = days.map(meanLevelOf);
  const [before, latest] = [
    levels.slice(0, -RISING_DAYS.latest),
    levels.slice(-RISING_DAYS.latest),
  ];
  if (mean(latest) >= Math.max(...before) + CLIMB) return true;
  const lately = days.slice(-RISING_DAYS.over);
  const isBelow = lately.every(({ own }) => own.trials === 0);
  return trendOf(lately.map(({ value, whole }) => (isBelow ? whole.value : value))) >= RISE;
}
