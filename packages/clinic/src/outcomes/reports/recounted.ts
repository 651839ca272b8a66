import type { Learner, Transaction } from "@playpath/db";
import { IN_START_ORDER, markOf } from "../../play/counted";

const [EXCLUDED, INCLUDED] = ["play_session.excluded", "play_session.included"];

/** Play that had arrived by an instant, and that counted then but not now, or the other way round. */
export async function recountedSince(tx: Transaction, learner: Learner, since: Date) {
  const { id: learnerId, clinicId } = learner;
  const decisions = await tx.auditEntry.findMany({
    where: { clinicId, learnerId, action: { in: [EXCLUDED, INCLUDED] } },
    orderBy: { id: "asc" },
  });
  const wasExcluded = (id: string) =>
    decisions.findLast(({ subjectId, at }) => subjectId === id && at <= since)?.action === EXCLUDED;
  const play = await tx.playSession.findMany({
    where: {
      id: { in: decisions.flatMap(({ subjectId, at }) => (at > since && subjectId) || []) },
      justTrying: false,
      receivedAt: { lte: since },
    },
    orderBy: IN_START_ORDER,
  });
  return play
    .filter(({ id, excludedAt }) => (excludedAt !== null) !== wasExcluded(id))
    .map((one) => ({ ...markOf(one), reason: one.excludedAt && (one.exclusionReason ?? "") }));
}
