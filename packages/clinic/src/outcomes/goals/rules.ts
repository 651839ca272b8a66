import { type Criterion, changesBetween, isSameJson, type Phase, sumOf } from "@playpath/game-core";
import { type GoalDefinition, isShare, isWithCards } from "./definition";
import { couldBePosition, type Habit, habitIn } from "./habits";
import { type GoalPoint, isMet, isMetWhere, reaches, samplesIn } from "./points";

/** The answer to the first showing of an unfamiliar picture. */
export interface ProbeResult {
  readonly at: number;
  readonly conceptKey: string;
  readonly independent: boolean;
}

export type Reason =
  | { readonly code: "baseline_complete" | "baseline_short"; readonly sessions: number }
  | { readonly code: "criterion_met"; readonly days: number }
  | { readonly code: "probes_passed"; readonly right: number; readonly probes: number }
  | { readonly code: "met_at_home" };

export type Wait =
  | "awaits_confirmation"
  | "uncertain_days"
  | "could_be_position"
  | "could_be_luck"
  | "needs_exemplars"
  | "needs_probe"
  | "probe_missed"
  | Habit;

/** What the rules make of a phase so far. `earned` is mastery that only a clinician can grant. */
export type Finding =
  | { readonly to: Phase; readonly reason: Reason }
  | { readonly wait: Wait; readonly earned: boolean }
  | null;

export interface Evidence {
  /** Since the phase began. */
  readonly points: readonly GoalPoint[];
  /** Since teaching began, or since the goal was sent back from maintenance. */
  readonly probes: readonly ProbeResult[];
  readonly targets: readonly string[];
}

const DEMANDS = ["target", "trials", "fieldSize"] as const;

/** A day that met an easier criterion is no evidence for this one. */
const wasEasier = ({ goal }: GoalPoint, criterion: Criterion) =>
  DEMANDS.some((key) => goal.criterion[key] < criterion[key]);

/** The latest days of play that all met the criterion, and in the same way. */
export function runIn({ criterion }: GoalDefinition, points: readonly GoalPoint[]) {
  const lengths = (points.at(-1)?.metIn ?? []).map((way) => {
    const ends = (point: GoalPoint) =>
      wasEasier(point, criterion) || !point.metIn.some((met) => isSameJson(met, way));
    return points.length - 1 - points.findLastIndex(ends);
  });
  return points.slice(points.length - Math.max(0, ...lengths));
}

/** What keeps the day before the run out of it, if that day met its criterion too. */
export function restartIn(goal: GoalDefinition, points: readonly GoalPoint[]): string | null {
  const [before, latest] = [points.at(-runIn(goal, points).length - 1), points.at(-1)];
  if (!before || !latest || !isMet(before)) return null;
  if (wasEasier(before, goal.criterion)) return "criterion";
  return changesBetween(before.way, latest.way)[0] ?? null;
}

/** The sessions that were completed, or long enough to say something. */
export const baselineIn = (points: readonly GoalPoint[]) =>
  points.filter(
    ({ goal, sessions, own }) => sessions[0]?.completed || own.trials >= goal.criterion.trials / 2,
  );

function afterBaseline(goal: GoalDefinition, { points }: Evidence): Finding {
  const sessions = baselineIn(points).length;
  if (sessions < goal.criterion.baselineSessions) return null;
  return { to: "teaching", reason: { code: "baseline_complete", sessions } };
}

function exemplarsKnown(run: readonly GoalPoint[], conceptKey: string): number {
  const samples = samplesIn(run.flatMap(({ sessions }) => sessions));
  const known = samples.flatMap(({ unfit, target, choices }) =>
    unfit === null && target === conceptKey ? (choices?.exemplars ?? []) : [],
  );
  return new Set(known).size;
}

export const isDated = ({ sessions }: GoalPoint) => !sessions.some((one) => one.dateUncertain);

/** A run that begins this early in teaching has had few chances to come by luck. */
const EARLY_DAYS = 3;

/**
 * Each day of trying is another chance of a lucky run. One that comes late, is no longer than it
 * must be and lies nearer to the target than to a perfect score has yet to show that it is not.
 */
function couldBeLuck(goal: GoalDefinition, run: readonly GoalPoint[], taught: number) {
  const { criterion } = goal;
  if (!criterion.luckCheck || !isShare(goal)) return false;
  if (run.length > criterion.days || taught - run.length < EARLY_DAYS) return false;
  return !reaches(sumOf(run, ({ value }) => value) / run.length, (criterion.target + 1) / 2);
}

function afterTeaching(goal: GoalDefinition, { points, targets }: Evidence): Finding {
  const { criterion } = goal;
  const run = runIn(goal, points);
  if (run.length < criterion.days) return null;
  if (isWithCards(goal)) {
    const known = (key: string) => exemplarsKnown(run, key) >= criterion.exemplars;
    if (!targets.every(known)) return { wait: "needs_exemplars", earned: false };
    // Any stretch of the run will do, so that a miss that cuts it short can never help.
    const starts = Array.from({ length: run.length - criterion.days + 1 }, (_, start) => start);
    if (starts.every((start) => couldBePosition(run.slice(start)))) {
      return { wait: habitIn(run) ?? "could_be_position", earned: true };
    }
  }
  if (couldBeLuck(goal, run, points.length)) return { wait: "could_be_luck", earned: true };
  if (run.filter(isDated).length < criterion.days) return { wait: "uncertain_days", earned: true };
  return run.some((point) => isMetWhere(point, true))
    ? { to: "generalisation", reason: { code: "criterion_met", days: run.length } }
    : { wait: "awaits_confirmation", earned: true };
}

/** Picture games generalise to unfamiliar pictures, and the others to play without the clinician. */
function afterGeneralisation(goal: GoalDefinition, evidence: Evidence): Finding {
  const { criterion } = goal;
  if (!isWithCards(goal)) {
    const atHome = evidence.points.some((point) => isMetWhere(point, false));
    return atHome ? { to: "maintenance", reason: { code: "met_at_home" } } : null;
  }
  const latest = evidence.targets.map((key) =>
    evidence.probes.findLast(({ conceptKey }) => conceptKey === key),
  );
  if (latest.length === 0 || latest.includes(undefined)) {
    return { wait: "needs_probe", earned: false };
  }
  const [right, probes] = [latest.filter((probe) => probe?.independent).length, latest.length];
  return reaches(right / probes, criterion.target)
    ? { to: "maintenance", reason: { code: "probes_passed", right, probes } }
    : { wait: "probe_missed", earned: false };
}

export const RULES: Record<Phase, (goal: GoalDefinition, evidence: Evidence) => Finding> = {
  baseline: afterBaseline,
  teaching: afterTeaching,
  generalisation: afterGeneralisation,
  maintenance: () => null,
};
