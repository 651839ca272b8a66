import type { Transaction } from "@playpath/db";
import { type GoalPlay, isSameJson, type Phase } from "@playpath/game-core";
import type { OpenGoal } from "../results/grounds";
import { isAssessed } from "./definition";
import { flagsOf } from "./flags";
import { foldGoal } from "./fold";
import { definitionOf, type Owned, recordOf } from "./record";

export const OPEN = { closedAt: null } as const;

/** Raise it when the same play would give another phase or flag, and start-up reworks every goal. */
export const RULES_VERSION = 2;

export async function verdictOf(tx: Transaction, owned: Owned) {
  const definition = definitionOf(owned.goal);
  const course = foldGoal(definition, await recordOf(tx, owned));
  return { phase: course.phase, flags: flagsOf(definition, course) };
}

/** Works out, and stores, the standing of each goal. */
export async function deriveGoals(
  tx: Transaction,
  goals: readonly OpenGoal[],
  history: Pick<Owned, "learner" | "play">,
): Promise<void> {
  for (const { assignment, ...goal } of goals) {
    const data = await verdictOf(tx, { goal, assignment, ...history });
    if (data.phase === goal.phase && isSameJson(data.flags, goal.flags)) continue;
    await tx.goal.updateMany({ where: { id: goal.id }, data });
  }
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
