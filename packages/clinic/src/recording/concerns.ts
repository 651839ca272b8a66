import type { Transaction } from "@playpath/db";
import type { Concern } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../access/actor";
import { changeRecord } from "../access/learner-scope";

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

/** A clinician has looked at what happened, which lifts that play session's hold. */
export const markConcernSeen = (actor: StaffActor, playSessionId: string) =>
  changeRecord(actor, { playSessionId }, "concern.seen", async (tx) => {
    await tx.playSession.updateMany({
      where: { ...UNSEEN, id: playSessionId },
      data: { concernSeenAt: backendOf(actor).now() },
    });
  });
