import type { Prisma, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../access/actor";
import { currentReleases } from "../content/releases";
import { describeLearner } from "../learners/description";
import { conceptsExcludedFor } from "../learners/needs";
import { activityKeyOf } from "../programs/activities";
import { fromJson } from "../stored-json";
import { obstaclesTo } from "./definition";
import { OPEN } from "./derive";
import type { GoalFlag } from "./flags";
import { asPlayed, isOverdue } from "./read";
import { definitionOf } from "./record";

const PRESSING: readonly GoalFlag[] = ["retargeted", "regressing"];

/** Each goal that needs its clinician, with its most pressing flag. It reads no play. */
export async function flaggedGoals(
  tx: Transaction,
  actor: StaffActor,
  learner: Prisma.LearnerWhereInput,
) {
  const now = backendOf(actor).now();
  const { all } = await currentReleases(tx, actor);
  const goals = await tx.goal.findMany({
    where: { ...OPEN, assignment: { learner, removedAt: null, paused: false } },
    include: { assignment: { include: { learner: true } } },
    orderBy: { createdAt: "asc" },
  });
  return goals.flatMap(({ assignment, ...goal }) => {
    const late = isOverdue(goal, calendarDay(now, assignment.learner.timeZone));
    const played = asPlayed(assignment, conceptsExcludedFor(assignment.learner, all));
    const blocked = obstaclesTo(definitionOf(goal), played).length > 0;
    const flags = goal.flags as GoalFlag[];
    const flag =
      flags.find((one) => PRESSING.includes(one)) ??
      (blocked ? ("cannot_be_met" as const) : (flags[0] ?? (late ? ("overdue" as const) : null)));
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
