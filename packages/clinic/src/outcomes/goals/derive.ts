import type { Assignment, Goal, Learner, LevelChoice, Transaction } from "@playpath/db";
import { type GoalPlay, isSameJson, type Phase } from "@playpath/game-core";
import { outcomesOf } from "@playpath/game-core/schemas";
import { backendOf, type Operator, type StaffActor } from "../../auth/actor";
import { changeRecord, lockLearner } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { asJson, columnsOf, contractOf, fromJson } from "../../base/rows";
import { foldProgress } from "../../play/levels";
import {
  FIGURE_COLUMNS,
  type FiguredPlay,
  IN_START_ORDER,
  isCounted,
  isProbe,
  playOf,
} from "../../play/observations";
import { isAssessed } from "./definition";
import { flagsOf, type GoalFlag } from "./flags";
import { foldGoal } from "./fold";
import { definitionOf, type Owned, recordOf } from "./record";

export const OPEN = { closedAt: null } as const;

/** Raise it when the same play would give another phase or flag, and start-up reworks every goal. */
export const RULES_VERSION = 2;

async function verdictOf(tx: Transaction, owned: Owned) {
  const definition = definitionOf(owned.goal);
  const course = foldGoal(definition, await recordOf(tx, owned));
  return { phase: course.phase, flags: flagsOf(definition, course) };
}

export const goalPlayOf = (phase: Phase, level: number, baselineAt: number): GoalPlay => ({
  level,
  assessment: isAssessed(phase),
  phase,
  baselineAt,
});

/** Gives an assignment's settings as its open goal, and nothing else, wants them played. */
export async function steeringOf(tx: Transaction, learnerId: string) {
  const goals = await tx.goal.findMany({
    where: { ...OPEN, assignment: { learnerId } },
    include: { decisions: { where: { phase: "baseline" }, orderBy: { revision: "asc" } } },
  });
  return (assignmentId: string, { goal: _, ...settings }: { goal?: GoalPlay }): object => {
    const open = goals.find((one) => one.assignmentId === assignmentId);
    if (!open) return settings;
    const { level } = definitionOf(open).criterion;
    const baselineAt = (open.decisions.at(-1)?.decidedAt ?? open.createdAt).getTime();
    return { ...settings, goal: goalPlayOf(open.phase as Phase, level, baselineAt) };
  };
}

/**
 * Works out the level to resume at, and how goals stand, from all of the assignment's play. The
 * assignment must have been read under its learner's lock.
 */
export async function deriveProgress(
  tx: Transaction,
  assignment: Assigned,
  learner: { readonly timeZone: string },
): Promise<void> {
  const { play, choices, goals } = await readProgressInputs(tx, assignment);
  const counted = play.filter((one) => one.assignmentId === assignment.id && isCounted(one));
  const { progress } = foldProgress(contractOf(assignment).rules, counted, choices);
  if (!isSameJson(progress, assignment.progress)) {
    const data = { progress: asJson(progress) };
    await tx.assignment.updateMany({ where: { id: assignment.id }, data });
  }
  // Works out, and stores, the standing of each goal.
  for (const goal of goals) {
    const data = await verdictOf(tx, { goal, assignment: goal.assignment, learner, play });
    if (data.phase === goal.phase && isSameJson(data.flags, goal.flags)) continue;
    await tx.goal.updateMany({ where: { id: goal.id }, data });
  }
}

export type Assigned = Pick<Assignment, "id" | "learnerId" | "activity" | "settings" | "progress">;

type OpenGoal = Goal & { readonly assignment: Pick<Assignment, "settings"> };

type WithTextDates<Row> = {
  [Column in keyof Row]: Date extends Row[Column]
    ? string | Exclude<Row[Column], Date>
    : Row[Column];
};

interface Found {
  readonly play: WithTextDates<FiguredPlay>[];
  readonly choices: Pick<LevelChoice, "revision" | "level">[];
  readonly goals: WithTextDates<OpenGoal>[];
}

const FIGURES = columnsOf(FIGURE_COLUMNS);
const START_ORDER = columnsOf(Object.assign({}, ...IN_START_ORDER));

/**
 * All that an assignment's level and goals follow from, with the play in start order. It is one
 * statement, since every trial's upload reads it.
 */
async function readProgressInputs(
  tx: Transaction,
  { id, learnerId, activity, settings }: Assigned,
) {
  // A probe bears on the goals of every game.
  const probes = isProbe({ activity, settings });
  const games = outcomesOf({ activity }).probes ?? [];
  const [{ play, choices, goals }] = await tx.$queryRaw<[Found]>`
    SELECT
      (SELECT coalesce(json_agg(play), '[]') FROM (
        SELECT ${FIGURES} FROM "PlaySession"
        WHERE "learnerId" = ${learnerId}::uuid AND activity = ${activity}
          AND (${probes} OR "assignmentId" = ${id}::uuid OR settings ->> 'template' = ANY(${games}::text[]))
        ORDER BY ${START_ORDER}) play) AS play,
      (SELECT coalesce(json_agg(choice), '[]') FROM (
        SELECT revision, level FROM "LevelChoice" WHERE "assignmentId" = ${id}::uuid) choice) AS choices,
      (SELECT coalesce(json_agg(goal), '[]') FROM (
        SELECT "Goal".*, json_build_object('settings', owner.settings) AS assignment
        FROM "Goal" JOIN "Assignment" owner ON owner.id = "assignmentId"
        WHERE owner."learnerId" = ${learnerId}::uuid AND owner.activity = ${activity}
          AND (${probes} OR owner.id = ${id}::uuid) AND "closedAt" IS NULL) goal) AS goals`;
  return {
    play: play.map(
      (one): FiguredPlay => ({
        ...one,
        startedAt: new Date(one.startedAt),
        concernSeenAt: one.concernSeenAt === null ? null : new Date(one.concernSeenAt),
        excludedAt: one.excludedAt === null ? null : new Date(one.excludedAt),
      }),
    ),
    choices,
    goals: goals.map(
      (goal): OpenGoal => ({ ...goal, createdAt: new Date(goal.createdAt), closedAt: null }),
    ),
  };
}

interface Verdict {
  readonly phase: Phase;
  readonly flags: readonly GoalFlag[];
}

/** A change of verdict that no new play caused. */
interface Rework {
  readonly cause: "upgrade" | "time_zone" | "exclusion";
  readonly at: string;
  readonly was: Verdict;
  readonly became: Verdict;
  /** Until a clinician has seen it, Today lists the goal. */
  readonly seen: boolean;
}

export const UNSEEN_REWORK = { reworked: { path: ["seen"], equals: false } };

export function reworkOf({ reworked }: Pick<Goal, "reworked">, asOf?: Date): Rework | null {
  const rework = fromJson<Rework | null>(reworked);
  return rework && (!asOf || new Date(rework.at) <= asOf) ? rework : null;
}

/**
 * Works out all of a learner's goals again, closed ones too, and notes on each whose verdict
 * changes what it was and why. The caller holds the learner's lock.
 */
export async function reworkGoals(
  tx: Transaction,
  learner: Learner,
  cause: Rework["cause"],
  now: Date,
): Promise<void> {
  const goals = await tx.goal.findMany({
    where: { assignment: { learnerId: learner.id } },
    include: { assignment: true },
  });
  for (const { assignment, ...goal } of goals) {
    const play = await playOf(tx, learner, assignment.activity);
    const verdict = await verdictOf(tx, { goal, assignment, learner, play });
    // A closed goal asks nothing of anyone.
    const shown = ({ phase, flags }: Pick<Goal, keyof Verdict>) => ({
      phase,
      flags: goal.closedAt ? [] : flags,
    });
    const [was, became] = [shown(goal), shown(verdict)];
    // Whoever excludes play does so knowingly, but must not hide a change that nobody has seen.
    const seen = cause === "exclusion";
    const noted = !isSameJson(was, became) && !(seen && reworkOf(goal)?.seen === false);
    const reworked = noted
      ? asJson({ cause, at: now.toISOString(), was, became, seen })
      : undefined;
    const data = { ...verdict, rulesVersion: RULES_VERSION, reworked };
    await tx.goal.update({ where: { id: goal.id }, data });
  }
}

/** Reworks the goals that earlier rules worked out. Their play must be summarised afresh first. */
export async function refreshGoals(operator: Operator): Promise<void> {
  const { db, now } = backendOf(operator);
  const outdated = { goals: { some: { rulesVersion: { lt: RULES_VERSION } } } };
  const learners = await db.learner.findMany({ where: { assignments: { some: outdated } } });
  for (const learner of learners) {
    await db.$transaction(async (tx) => {
      await lockLearner(tx, learner.id);
      await reworkGoals(tx, learner, "upgrade", now());
    });
  }
}

export const acknowledgeRework = (actor: StaffActor, assignmentId: string, goalId: string) =>
  changeRecord(actor, { assignmentId }, "goal.rework_seen", async (tx) => {
    const where = { id: goalId, assignmentId };
    const goal = await tx.goal.findUnique({ where });
    if (!goal) throw notFound("Goal");
    const rework = reworkOf(goal);
    if (rework)
      await tx.goal.update({ where, data: { reworked: asJson({ ...rework, seen: true }) } });
  });
