import type { Assignment, Transaction } from "@playpath/db";
import type { GoalPlay } from "@playpath/game-core";
import type { ConceptSettings } from "@playpath/game-core/concepts";
import { FIGURE_COLUMNS, IN_START_ORDER } from "../progress/counted";
import { fromJson } from "../stored-json";
import { isAssessed, type Phase } from "./definition";
import { flagsOf } from "./flags";
import { foldGoal } from "./fold";
import { definitionOf, recordOf } from "./record";

export const OPEN = { closedAt: null } as const;

/** Works out, and stores, the standing of every open goal that this assignment's play bears on. */
export async function deriveGoals(tx: Transaction, played: Assignment): Promise<void> {
  const { learnerId, activity } = played;
  const probes = fromJson<Partial<ConceptSettings>>(played.settings).template === "probe";
  const goals = await tx.goal.findMany({
    where: { ...OPEN, assignment: probes ? { learnerId, activity } : { id: played.id } },
    include: { assignment: { include: { learner: { select: { timeZone: true } } } } },
  });
  for (const { assignment, ...goal } of goals) {
    const definition = definitionOf(goal);
    const play = await tx.playSession.findMany({
      where: {
        learnerId,
        activity,
        OR: [
          { assignmentId: assignment.id, startedAt: { gte: goal.createdAt } },
          { settings: { path: ["template"], equals: "probe" } },
        ],
      },
      select: FIGURE_COLUMNS,
      orderBy: IN_START_ORDER,
    });
    const record = await recordOf(tx, { goal, assignment, learner: assignment.learner, play });
    const course = foldGoal(definition, record);
    const data = { phase: course.phase, flags: flagsOf(definition, course) };
    await tx.goal.update({ where: { id: goal.id }, data });
  }
}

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
    return {
      ...settings,
      goal: { level, assessment: isAssessed(open.phase as Phase), baselineAt },
    };
  };
}
