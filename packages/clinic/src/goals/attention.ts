import type { Prisma, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { describeLearner } from "../learners/description";
import { activityKeyOf } from "../programs/activities";
import { fromJson } from "../stored-json";
import { OPEN } from "./derive";
import type { GoalFlag } from "./flags";
import { isOverdue } from "./read";

/** Each goal that needs its clinician, with its most pressing flag. It reads no play. */
export async function flaggedGoals(tx: Transaction, learner: Prisma.LearnerWhereInput, now: Date) {
  const goals = await tx.goal.findMany({
    where: { ...OPEN, assignment: { learner, removedAt: null, paused: false } },
    include: { assignment: { include: { learner: true } } },
    orderBy: { createdAt: "asc" },
  });
  return goals.flatMap(({ assignment, ...goal }) => {
    const late = isOverdue(goal, calendarDay(now, assignment.learner.timeZone));
    const flag = (goal.flags[0] as GoalFlag | undefined) ?? (late ? ("overdue" as const) : null);
    if (!flag) return [];
    return {
      reason: "goal" as const,
      learner: describeLearner(assignment.learner),
      goal: {
        id: goal.id,
        flag,
        activity: activityKeyOf(assignment),
        settings: fromJson<object>(assignment.settings),
      },
    };
  });
}
