import type { Assignment, Prisma, Transaction } from "@playpath/db";
import type { Progress, Summary } from "@playpath/game-core";
import { contractOf } from "../programs/activities";
import { asJson, fromJson } from "../stored-json";

/** The play that figures and levels are taken from. */
export const COUNTED = { justTrying: false, excludedAt: null } as const;

export const IN_START_ORDER: Prisma.PlaySessionOrderByWithRelationInput[] = [
  { startedAt: "asc" },
  { deviceStartedAt: "asc" },
  { id: "asc" },
];

export const NEWEST_FIRST: Prisma.PlaySessionOrderByWithRelationInput[] = [
  { startedAt: "desc" },
  { deviceStartedAt: "desc" },
  { id: "desc" },
];

/**
 * Folds the assignment's play in start order. A clinician's choice of level outranks all play begun
 * under an earlier revision, however late that play started or arrived.
 */
export async function deriveProgress(tx: Transaction, assignment: Assignment): Promise<void> {
  const { rules } = contractOf(assignment);
  const play = await tx.playSession.findMany({
    where: { ...COUNTED, assignmentId: assignment.id },
    select: { assignmentRevision: true, summary: true },
    orderBy: IN_START_ORDER,
  });
  const fold = (from: Progress, sittings: typeof play) =>
    sittings.reduce((sum, { summary }) => rules.advance(sum, fromJson<Summary>(summary)), from);

  const chosenAt = assignment.chosenAtRevision ?? 0;
  const outranked = play.filter((sitting) => sitting.assignmentRevision < chosenAt);
  const since = play.filter((sitting) => sitting.assignmentRevision >= chosenAt);
  const before = fold(rules.initialProgress, outranked);
  const progress = fold({ ...before, level: assignment.chosenLevel ?? before.level }, since);
  await tx.assignment.update({
    where: { id: assignment.id },
    data: { progress: asJson(progress) },
  });
}
