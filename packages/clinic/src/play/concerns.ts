import type { Transaction } from "@playpath/db";
import type { Concern } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord, learnersOf } from "../auth/learner-scope";
import { Refusal } from "../base/refusal";

/** A fall is a fall, also in play that was only a try or has been excluded. */
export const UNSEEN = { concern: { not: null }, concernSeenAt: null } as const;

/**
 * Gives the earliest unseen concern that holds an assignment. It holds every assignment of its
 * activity, since what made one unsafe makes its neighbour unsafe too.
 */
export async function holdsOf(tx: Transaction, learnerId: string) {
  const unseen = await tx.playSession.findMany({
    where: { ...UNSEEN, learnerId },
    select: { id: true, activity: true, concern: true },
    orderBy: { startedAt: "asc" },
  });
  return ({ activity }: { activity: string }) => {
    const play = unseen.find((one) => one.activity === activity);
    return play ? { playSessionId: play.id, concern: play.concern as Concern } : null;
  };
}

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
