import { isSameJson } from "@playpath/game-core";
import { type GoalDefinition, MEASURES, type Phase } from "./definition";
import { type Habit, habitIn } from "./habits";
import { isMet, isMetWhere, isSolid, type Point, reaches } from "./points";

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
  "awaits_confirmation" | "needs_exemplars" | "needs_probe" | "probe_missed" | Habit;

/** What the rules make of a phase so far. `earned` is mastery that only a clinician can grant. */
export type Finding =
  | { readonly to: Phase; readonly reason: Reason }
  | { readonly wait: Wait; readonly earned: boolean }
  | null;

export interface Evidence {
  /** Since the phase began. */
  readonly points: readonly Point[];
  /** Since teaching began, or since the goal was sent back from maintenance. */
  readonly probes: readonly ProbeResult[];
  readonly targets: readonly string[];
}

/** Days that differ in these show different skills. A higher level or more cards show the same. */
const SKILL = ["targets", "task", "instructionForm", "inputMethod"] as const;

const differenceOf = (a: Point, b: Point | undefined) =>
  SKILL.find((key) => !isSameJson(a.condition[key], b?.condition[key]));

/** The latest days of play that all met the criterion, and in the same way. */
export function runIn(points: readonly Point[]) {
  const ends = (point: Point) => !isMet(point) || differenceOf(point, points.at(-1));
  return points.slice(points.findLastIndex(ends) + 1);
}

/** What keeps the day before the run out of it, if that day met the criterion too. */
export function restartIn(points: readonly Point[]) {
  const before = points.at(-runIn(points).length - 1);
  return (before && isMet(before) && differenceOf(before, points.at(-1))) || null;
}

export const baselineIn = ({ criterion }: GoalDefinition, points: readonly Point[]) =>
  points.filter((point) => point.sittings[0]?.completed || isSolid(criterion, point));

function afterBaseline(goal: GoalDefinition, { points }: Evidence): Finding {
  const sessions = baselineIn(goal, points).length;
  if (sessions < goal.criterion.baselineSessions) return null;
  return { to: "teaching", reason: { code: "baseline_complete", sessions } };
}

function exemplarsKnown(run: readonly Point[], conceptKey: string): number {
  const known = new Set<string>();
  for (const { samples } of run) {
    for (const { block } of samples) {
      if (block?.conceptKey === conceptKey) for (const key of block.exemplars) known.add(key);
    }
  }
  return known.size;
}

function afterTeaching(goal: GoalDefinition, { points, targets }: Evidence): Finding {
  const { criterion, measure } = goal;
  const run = runIn(points);
  if (run.length < criterion.days) return null;
  if (MEASURES[measure].cards) {
    const known = (key: string) => exemplarsKnown(run, key) >= criterion.exemplars;
    if (!targets.every(known)) return { wait: "needs_exemplars", earned: false };
    const habit = habitIn(run);
    if (habit) return { wait: habit, earned: true };
  }
  return run.some((point) => isMetWhere(criterion, point, true))
    ? { to: "generalisation", reason: { code: "criterion_met", days: run.length } }
    : { wait: "awaits_confirmation", earned: true };
}

/** Picture games generalise to unfamiliar pictures, and the others to play without the clinician. */
function afterGeneralisation(goal: GoalDefinition, evidence: Evidence): Finding {
  const { criterion, measure } = goal;
  if (!MEASURES[measure].cards) {
    const atHome = evidence.points.some((point) => isMetWhere(criterion, point, false));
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
