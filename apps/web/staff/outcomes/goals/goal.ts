import type { Outputs } from "@/shared/api/trpc";

export type Goal = Outputs["goals"]["list"][number];
export type GoalPoint = Goal["points"][number];
export type Figure = GoalPoint["whole"];
export type Flag = Goal["flags"][number] | "overdue" | "cannot_be_met";

/** Names a goal as the clinician saw it, so that a colleague's change is never overwritten. */
export const asSeen = ({ assignmentId, id, revision }: Goal) => ({
  assignmentId,
  goalId: id,
  revision,
});

/** Whether some of the day's play could not add to its figure. */
export const isMixed = ({ own, whole }: GoalPoint) => own.trials < whole.trials;

export const isShort = ({ own, trialsAsked }: GoalPoint) =>
  own.trials > 0 && own.trials < trialsAsked;

/** Whether the day had as much play that can meet the goal as the criterion asks for. */
export const isFull = ({ own, trialsAsked }: GoalPoint) => own.trials >= trialsAsked;
