import type { Assignment, Learner, Transaction } from "@playpath/db";
import { calendarDay, guaranteed } from "@playpath/game-core";
import { activityKeyOf, fromJson } from "../../base/rows";
import type { ChosenReleases } from "../../content/releases";
import { describeLearner } from "../../learners/description";
import { conceptsExcludedFor } from "../../learners/needs";
import { obstaclesTo } from "./definition";
import { OPEN, reworkOf, UNSEEN_REWORK } from "./derive";
import type { GoalFlag } from "./flags";
import { asDelivered, isOverdue } from "./read";
import { definitionOf } from "./record";

const nameOf = (id: string, assignment: Assignment) => ({
  id,
  activity: activityKeyOf(assignment),
  settings: fromJson<object>(assignment.settings),
});

const PRESSING: readonly GoalFlag[] = ["retargeted", "regressing"];

/** Each goal that needs its clinician, with its most pressing flag. It reads no play. */
export async function flaggedGoals(
  tx: Transaction,
  learners: ReadonlyMap<string, Learner>,
  { all }: ChosenReleases,
  now: Date,
) {
  const learnerId = { in: [...learners.keys()] };
  const goals = await tx.goal.findMany({
    where: { ...OPEN, assignment: { learnerId, removedAt: null, paused: false } },
    include: { assignment: true },
    orderBy: { createdAt: "asc" },
  });
  return goals.flatMap(({ assignment, ...goal }) => {
    const learner = guaranteed(learners.get(assignment.learnerId), "a learner");
    const late = isOverdue(goal, calendarDay(now, learner.timeZone));
    const played = asDelivered(assignment, conceptsExcludedFor(learner, all));
    const blocked = obstaclesTo(definitionOf(goal), played).length > 0;
    const flags = goal.flags as GoalFlag[];
    const flag =
      flags.find((one) => PRESSING.includes(one)) ??
      (blocked ? ("cannot_be_met" as const) : (flags[0] ?? (late ? ("overdue" as const) : null)));
    if (!flag) return [];
    return {
      reason: "goal" as const,
      learner: describeLearner(learner),
      goal: { ...nameOf(goal.id, assignment), flag },
    };
  });
}

/** Each goal, open or not, whose verdict has changed without new play and has not been looked at. */
export async function reworkedGoals(tx: Transaction, learners: ReadonlyMap<string, Learner>) {
  const goals = await tx.goal.findMany({
    where: { ...UNSEEN_REWORK, assignment: { learnerId: { in: [...learners.keys()] } } },
    include: { assignment: true },
    orderBy: { createdAt: "asc" },
  });
  return goals.map(({ assignment, ...goal }) => ({
    reason: "goal_reworked" as const,
    learner: describeLearner(guaranteed(learners.get(assignment.learnerId), "a learner")),
    goal: nameOf(goal.id, assignment),
    rework: guaranteed(reworkOf(goal) ?? undefined, "a rework"),
  }));
}
