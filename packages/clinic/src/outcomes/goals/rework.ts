import type { Goal, Learner, Transaction } from "@playpath/db";
import { isSameJson, type Phase } from "@playpath/game-core";
import { backendOf, type Operator, type StaffActor } from "../../auth/actor";
import { changeRecord, lockLearner } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { asJson, fromJson } from "../../base/stored-json";
import { playOf } from "../../play/play-sessions";
import { RULES_VERSION, verdictOf } from "./derive";
import type { GoalFlag } from "./flags";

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
