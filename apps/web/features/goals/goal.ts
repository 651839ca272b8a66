import type { Outputs } from "@/features/api/trpc";

export type Goal = Outputs["goals"]["list"][number];
export type GoalPoint = Goal["points"][number];
export type Flag = Goal["flags"][number] | "overdue" | "cannot_be_met";

/** Names a goal as the clinician saw it, so that a colleague's change is never overwritten. */
export const asSeen = ({ assignmentId, id, revision }: Goal) => ({
  assignmentId,
  goalId: id,
  revision,
});

/** A change of phase draws a phase line, as a change of condition does. */
export const chartPoints = ({ points }: Goal): GoalPoint[] =>
  points.map((point, index) => {
    const before = points[index - 1] ?? point;
    return before.phase === point.phase ? point : { ...point, changes: ["phase"] };
  });

/** Whether play of this kind could meet the goal, if only its figure were high enough. */
export const canCount = ({ shortfall }: GoalPoint) =>
  shortfall === null || shortfall === "below_target";
