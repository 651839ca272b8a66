import {
  type Criterion,
  changesBetween,
  isSameJson,
  type Phase,
  type Sides,
  sumOf,
} from "@playpath/game-core";
import { type GoalDefinition, isShare, isWithCards } from "./definition";
import { type GoalPoint, isMet, isMetWhere, reaches, type Sample, samplesIn } from "./points";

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

interface Evidence {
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

type Habit = "one_side" | "alternating";

const FEWEST_CHOICES = 15;
const FEWEST_REPEATS = 4;
/** The share of choices at one end that makes it a habit. */
const KEPT = 0.8;

const playIn = (points: readonly GoalPoint[]) => points.flatMap(({ sessions }) => sessions);

/** How many were at the fuller end. By ends, so that fields of different sizes add up. */
function atOneEnd(samples: readonly Sample[], of: "chosen" | "target") {
  const counts = samples.flatMap(({ choices }) =>
    choices && choices.fieldSize > 1 ? [choices.positions[of]] : [],
  );
  const most = Math.max(...[0, -1].map((end) => sumOf(counts, (one) => one.at(end) ?? 0)));
  return { most, total: sumOf(counts.flat(), (count) => count) };
}

/** Over the play sessions that showed two cards throughout. */
function sidesIn(points: readonly GoalPoint[]) {
  const sides = playIn(points)
    .filter(({ samples }) => samples.every(({ choices }) => choices?.fieldSize === 2))
    .flatMap(({ samples }) => samples[0]?.choices?.sides ?? []);
  return (key: keyof Sides) => sumOf(sides, (one) => one[key]);
}

function keepsToOneSide(points: readonly GoalPoint[]): boolean {
  const { most, total } = atOneEnd(samplesIn(playIn(points)), "chosen");
  return total >= FEWEST_CHOICES && most >= KEPT * total;
}

/**
 * A target never stays put three times running, so with two cards taking turns beats chance. That
 * shows as choices that nearly always move, or as being right only when the target has moved.
 */
function alternates(points: readonly GoalPoint[]): boolean {
  const total = sidesIn(points);
  const [pairs, moved] = [total("pairs"), total("targetMoved")];
  const stayed = pairs - moved;
  if (pairs < FEWEST_CHOICES) return false;
  if (total("chosenMoved") >= 0.9 * pairs) return true;
  const rightWhenMoved = total("rightWhenMoved") >= 0.75 * moved;
  return rightWhenMoved && (stayed < FEWEST_REPEATS || total("rightWhenStayed") <= stayed / 4);
}

/** A way of choosing by position that these days show. */
export function habitIn(points: readonly GoalPoint[]): Habit | null {
  if (keepsToOneSide(points)) return "one_side";
  return alternates(points) ? "alternating" : null;
}

/**
 * Whether choosing by position could have given these days' right answers. It asks for right
 * answers that no habit explains, rather than for signs of one, which wrong answers could hide.
 */
function couldBePosition(points: readonly GoalPoint[]): boolean {
  const fit = samplesIn(playIn(points)).filter(({ unfit }) => unfit === null);
  const { most, total } = atOneEnd(fit, "target");
  if (total >= FEWEST_CHOICES && sumOf(fit, ({ score }) => score) <= most + (1 - KEPT) * total) {
    return true;
  }
  const sides = sidesIn(points);
  const stayed = sides("pairs") - sides("targetMoved");
  return sides("pairs") >= FEWEST_CHOICES && sides("rightWhenStayed") <= Math.max(1, stayed / 4);
}
