import type { Concern } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord, learnersOf } from "../auth/learner-scope";
import { Refusal } from "../base/refusal";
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
