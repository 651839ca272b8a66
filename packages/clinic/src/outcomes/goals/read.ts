import type { Assignment, Learner, Transaction } from "@playpath/db";
import {
  BY_START,
  calendarDay,
  changesBetween,
  figureOf,
  guaranteed,
  isSameJson,
  PERIOD_LENGTH,
  type Phase,
  periodOf,
} from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { activityKeyOf, contractOf } from "../../base/rows";
import { currentReleases } from "../../content/releases";
import { conceptsExcludedFor, excludesAnything } from "../../learners/needs";
import { playOf } from "../../play/observations";
import { type GoalDefinition, isMastered, obstaclesTo } from "./definition";
import { reworkOf } from "./derive";
import { effectOf } from "./effect";
import { flagsOf, heldIn } from "./flags";
import { type Course, foldGoal } from "./fold";
import { type GoalPoint, levelsIn, samplesIn } from "./points";
import { definitionOf, recordOf, termsAt } from "./record";
import { baselineIn, isDated, restartIn, runIn } from "./rules";

export const isOverdue = (goal: { phase: string; targetDate: string }, today: string) =>
  !isMastered(goal.phase as Phase) && today > goal.targetDate;

/** An assignment as the learner's device gets it. */
export function asDelivered(assignment: Assignment, excluded: readonly string[]) {
  const { rules } = contractOf(assignment);
  return {
    activity: activityKeyOf(assignment),
    settings: rules.exclude(assignment.settings, excluded) as object,
    timesPerDay: assignment.timesPerDay,
    topLevel: rules.topLevel(assignment.settings),
  };
}

/** Keeps the clinician's order while the concepts are the same. */
function withTargets(settings: { targets?: string[] }, targets: readonly string[]): object {
  const isSame = isSameJson(settings.targets?.toSorted() ?? [], targets);
  return isSame || targets.length === 0 ? settings : { ...settings, targets };
}

function runOf(goal: GoalDefinition, { phase, stint }: Course) {
  if (phase === "baseline") return baselineIn(stint);
  return phase === "maintenance" ? heldIn(goal, stint) : runIn(goal, stint);
}

interface Moment {
  readonly now: Date;
  /** Gives the goals as they stood then. */
  readonly until?: Date;
  /** The concepts that the learner's safeguards rule out. They bear only on obstacles. */
  readonly excluded?: readonly string[];
}

/** A learner's goals, open ones first, each worked out afresh from summaries and decisions. */
export async function goalsOf(tx: Transaction, learner: Learner, moment: Moment) {
  const { now, until, excluded = [] } = moment;
  const rows = await tx.goal.findMany({
    where: { assignment: { learnerId: learner.id }, ...(until && { createdAt: { lte: until } }) },
    include: { assignment: true },
    orderBy: [{ closedAt: { sort: "desc", nulls: "first" } }, { assignment: { position: "asc" } }],
  });
  const asOf = until && until < now ? until : now;
  const today = calendarDay(asOf, learner.timeZone);
  const ifPast = (at: Date | null) => (at && at <= asOf ? at.toISOString() : null);
  const goals = [];
  for (const { assignment, ...goal } of rows) {
    const { criterion, targetDate, earlier } = termsAt(goal, asOf.getTime());
    const definition = { ...definitionOf(goal), criterion };
    const play = await playOf(tx, learner, assignment.activity);
    const record = await recordOf(tx, { goal, assignment, learner, play }, until);
    const course = foldGoal(definition, record);
    const { phase, held, points, stint, changes, finding, targets } = course;
    const closedAt = ifPast(goal.closedAt);
    const [endedAt = null] = [closedAt ?? [], ifPast(assignment.removedAt) ?? []].flat().sort();
    const assigned = asDelivered(assignment, excluded);
    goals.push({
      id: goal.id,
      assignmentId: assignment.id,
      revision: goal.revision,
      activity: assigned.activity,
      /** What the goal is named by: the game, with the concepts that its standing was earned on. */
      settings: withTargets(assigned.settings, targets),
      /** The game as it is set now. */
      assigned,
      ...definition,
      removed: assignment.removedAt !== null,
      targetDate,
      /** The terms that edits have replaced. */
      earlier: earlier.map((terms) => ({ ...terms, until: new Date(terms.until).toISOString() })),
      reworked: reworkOf(goal, asOf),
      createdAt: goal.createdAt.toISOString(),
      closedAt,
      /** When it was closed or its game was removed, whichever came first. */
      endedAt,
      phase,
      held,
      overdue: !endedAt && isOverdue({ phase, targetDate }, today),
      flags: endedAt ? [] : flagsOf(definition, course),
      obstacles: endedAt ? [] : obstaclesTo(definition, assigned),
      canConfirm: phase === "teaching" && finding !== null && ("to" in finding || finding.earned),
      /** Baseline sessions so far or, in any other phase, the days in a row that met the criterion. */
      run: runOf(definition, course).length,
      restartedBy:
        phase === "teaching" || phase === "maintenance" ? restartIn(definition, stint) : null,
      changes: changes.map((change) => ({ ...change, at: new Date(change.at).toISOString() })),
      points: describePoints(points),
      effect: effectOf(course),
      ...thenAndNow(definition, course),
    });
  }
  return goals;
}

export type GoalView = Awaited<ReturnType<typeof goalsOf>>[number];

/** Only the chart's points are cut. Every other figure is of the goal's whole course. */
export function withPeriod(goal: GoalView, back: number, length = PERIOD_LENGTH) {
  const { items: points, period } = periodOf(goal.points, back, { ...BY_START, length });
  return { ...goal, points, period };
}

export const readGoals = (actor: StaffActor, learnerId: string, back = 0) =>
  readRecord(actor, { learnerId }, "goals.read", async (tx, learner) => {
    const releases = excludesAnything(learner) ? (await currentReleases(tx, actor)).all : [];
    const excluded = conceptsExcludedFor(learner, releases);
    const goals = await goalsOf(tx, learner, { now: backendOf(actor).now(), excluded });
    return goals.map((goal) => withPeriod(goal, back));
  });

function describePoint(point: GoalPoint) {
  const { goal, sessions, value, own, whole, shortfall } = point;
  const first = guaranteed(sessions[0], "a play session");
  const phases = [...new Set(sessions.flatMap(({ phase }) => phase ?? []))];
  const levels = levelsIn(point);
  const { target, trials } = goal.criterion;
  return {
    /** In which it was dealt. `phases` has more if that changed during the day. */
    phase: guaranteed(phases[0], "a phase"),
    phases,
    day: first.day,
    startedAt: new Date(first.at).toISOString(),
    dateUncertain: !isDated(point),
    playSessionId: first.playSessionId,
    playSessionIds: sessions.map(({ playSessionId }) => playSessionId),
    supervised: sessions.some(({ company }) => company === "clinician"),
    pilot: sessions.some(({ pilot }) => pilot),
    lowestLevel: Math.min(...levels),
    level: Math.max(...levels),
    value: phases[0] === "baseline" ? whole.value : value,
    own,
    whole,
    /** Of the criterion that was then in force. */
    target,
    trialsAsked: trials,
    shortfall,
  };
}

/** How hard the play was that could meet the goal. Nothing, on a day without any. */
function hardnessOf({ sessions }: GoalPoint) {
  const fit = samplesIn(sessions).filter(({ unfit }) => unfit === null);
  if (fit.length === 0) return undefined;
  const level = Math.max(...fit.map((sample) => sample.level));
  return { level, fieldSize: Math.max(...fit.map(({ choices }) => choices?.fieldSize ?? 0)) };
}

/** Each with the `changes` since the point before. Any of them draws a phase line. */
function describePoints(points: readonly GoalPoint[]) {
  let hardness = points.map(hardnessOf).find(Boolean);
  let before: GoalPoint["way"] | undefined;
  return points.map((point) => {
    hardness = hardnessOf(point) ?? hardness;
    const facets = { target: point.goal.criterion.target, ...hardness, ...point.way };
    const changes = changesBetween(before ?? facets, facets);
    before = facets;
    return { changes, ...describePoint(point) };
  });
}

type Change = "other_rounds" | "other_way" | "harder";

/** How the game has changed between two points, if it has. */
function changeBetween(then: GoalPoint | undefined, now: GoalPoint | undefined): Change | null {
  if (!then || !now) return null;
  const cardsIn = ({ sessions }: GoalPoint) =>
    samplesIn(sessions).map(({ choices }) => choices?.fieldSize ?? 0);
  const differences = changesBetween(then.way, now.way);
  if (differences.includes("roundMs")) return "other_rounds";
  if (differences.length > 0) return "other_way";
  const isHarder = [levelsIn, cardsIn].some((of) => Math.max(...of(now)) > Math.max(...of(then)));
  return isHarder ? "harder" : null;
}

/** Where the learner began, and where the latest days leave them. */
function thenAndNow({ criterion }: GoalDefinition, { baseline, since }: Course) {
  const pooled = (points: readonly GoalPoint[], part: "own" | "whole") =>
    points.length > 0
      ? { ...figureOf(points.map((one) => one[part])), count: points.length }
      : null;
  const latest = since
    .filter(({ shortfall }) => shortfall !== "other_targets")
    .slice(-criterion.days);
  return {
    baseline: pooled(baseline, "whole"),
    latest: pooled(latest, "own"),
    latestWhole: pooled(latest, "whole"),
    sinceBaseline: changeBetween(
      baseline.at(-1),
      latest.findLast(({ own }) => own.trials > 0),
    ),
  };
}
