import type { LostConcern, Prisma, Transaction } from "@playpath/db";
import type { Concern } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord, learnersOf } from "../auth/learner-scope";
import { activityKeyOf } from "../base/activities";
import { addJob } from "../base/job-queue";
import { Refusal } from "../base/refusal";
import { describeLearner } from "../learners/description";
import { UNSEEN } from "./holds";

/**
 * What every staff page polls for: those whose play is lost, then the rest, oldest first. It names
 * nobody and opens no record, so it is not audited.
 */
export async function unseenConcerns(actor: StaffActor) {
  const { db } = backendOf(actor);
  const learner = learnersOf(actor);
  const lost = await db.lostConcern.findMany({
    where: { seenAt: null, learner },
    select: { learnerId: true, playSessionId: true },
    orderBy: { reportedAt: "asc" },
  });
  const unseen = await db.playSession.findMany({
    where: { ...UNSEEN, learner },
    select: { id: true, learnerId: true, concern: true },
    orderBy: [{ startedAt: "asc" }, { id: "asc" }],
  });
  return [
    ...lost.map((one) => ({ ...one, concern: "lost" as const })),
    ...unseen.map(({ id, learnerId, concern }) => ({
      learnerId,
      playSessionId: id,
      concern: concern as Concern,
    })),
  ];
}

/**
 * A clinician has looked at what happened, which lifts that play session's hold. `shown` is the
 * concern that they had before them.
 */
export const markConcernSeen = (actor: StaffActor, playSessionId: string, shown?: Concern) =>
  changeRecord(actor, { playSessionId }, "concern.seen", async (tx) => {
    const { concern } = await tx.playSession.findUniqueOrThrow({
      where: { id: playSessionId },
      select: { concern: true },
    });
    if (shown && concern && concern !== shown) {
      throw new Refusal("conflict", "The report has changed. Read it again, then lift the hold.");
    }
    await tx.playSession.updateMany({
      where: { ...UNSEEN, id: playSessionId },
      data: { concernSeenAt: backendOf(actor).now() },
    });
  });

// A fall must reach the care team even when the play that reported it is not in the record.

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
