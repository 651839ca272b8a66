// A fall must reach the care team even when the play that reported it is not in the record.
import type { LostConcern, Prisma, Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord } from "../auth/learner-scope";
import { activityKeyOf } from "../base/activities";
import { addJob } from "../base/job-queue";
import { describeLearner } from "../learners/description";

export async function noteLostConcern(
  tx: Transaction,
  data: Omit<LostConcern, "seenAt" | "mailedTo">,
) {
  const { count } = await tx.lostConcern.createMany({ data, skipDuplicates: true });
  if (count > 0)
    await addJob(tx, "concern-mail", {
      playSessionId: data.playSessionId,
      lostFor: data.learnerId,
    });
}

/** Those that no clinician has looked into, oldest first. Each holds play like any other concern. */
export async function lostConcernsOf(tx: Transaction, learner: Prisma.LearnerWhereInput) {
  const rows = await tx.lostConcern.findMany({
    where: { learner, seenAt: null },
    include: { learner: true },
    orderBy: { reportedAt: "asc" },
  });
  return rows.map((row) => ({
    reason: "lost_concern" as const,
    learner: describeLearner(row.learner),
    playSessionId: row.playSessionId,
    activity: activityKeyOf(row),
    reportedAt: row.reportedAt.toISOString(),
  }));
}

export const markLostConcernSeen = (actor: StaffActor, learnerId: string, playSessionId: string) =>
  changeRecord(actor, { learnerId }, "concern.seen", async (tx) => {
    await tx.lostConcern.updateMany({
      where: { learnerId, playSessionId, seenAt: null },
      data: { seenAt: backendOf(actor).now() },
    });
  });
