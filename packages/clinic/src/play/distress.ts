import type { Prisma, Transaction } from "@playpath/db";
import { backendOf, type Operator, type StaffActor } from "../auth/actor";
import { changeRecord } from "../auth/learner-scope";
import { describeLearner } from "../learners/description";

const IN_FORCE = { letBackAt: null } as const;

export const isStopped = async (tx: Transaction, learnerId: string) =>
  (await tx.distressStop.count({ where: { ...IN_FORCE, learnerId } })) > 0;

/** Needs nothing of the learner's device, which may be out of touch or have ended its game. */
export const stopForDistress = (
  actor: StaffActor,
  { learnerId, playSessionId }: { learnerId: string; playSessionId: string | null },
) =>
  changeRecord(actor, { learnerId }, "live.stopped_for_distress", async (tx) => {
    if (await isStopped(tx, learnerId)) return;
    await tx.distressStop.create({
      data: { learnerId, playSessionId, stoppedBy: actor.id, stoppedAt: backendOf(actor).now() },
    });
  });

export const letBack = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "live.let_back", async (tx) => {
    await tx.distressStop.updateMany({
      where: { ...IN_FORCE, learnerId },
      data: { letBackAt: backendOf(actor).now() },
    });
  });

/** Of these learners, the ones who have yet to be let back. */
export async function stillStopped(operator: Operator, learnerIds: readonly string[]) {
  const stops = await backendOf(operator).db.distressStop.findMany({
    where: { ...IN_FORCE, learnerId: { in: [...learnerIds] } },
    select: { learnerId: true },
  });
  return new Set(stops.map(({ learnerId }) => learnerId));
}

/** For Today, however long ago: nothing else tells a clinician that the learner is waiting. */
export async function stoppedLearners(tx: Transaction, learner: Prisma.LearnerWhereInput) {
  const stops = await tx.distressStop.findMany({
    where: { ...IN_FORCE, learner },
    include: { learner: true },
    orderBy: { stoppedAt: "desc" },
  });
  return stops.map((stop) => ({
    reason: "distress_hold" as const,
    learner: describeLearner(stop.learner),
    stoppedAt: stop.stoppedAt.toISOString(),
    playSessionId: stop.playSessionId,
  }));
}
