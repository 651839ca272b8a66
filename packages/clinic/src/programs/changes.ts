import type { StaffActor } from "../auth/actor";
import { latestChanges } from "../auth/changes";
import { readRecord } from "../auth/learner-scope";
import { describeAssignment } from "./loading";

const MOST_SHOWN = 5;

/** An assignment as it stands, even if removed, and who has changed it since a revision. */
export const readAssignmentChanges = (actor: StaffActor, assignmentId: string, since: number) =>
  readRecord(actor, { assignmentId }, "changes.read", async (tx, learner) => {
    const assignment = await tx.assignment.findUniqueOrThrow({ where: { id: assignmentId } });
    const changes = await latestChanges(
      tx,
      actor,
      { learnerId: learner.id, subjectId: assignmentId, action: { startsWith: "assignment." } },
      Math.min(Math.max(assignment.revision - since, 0), MOST_SHOWN),
    );
    return { ...describeAssignment(assignment), removed: assignment.removedAt !== null, changes };
  });
