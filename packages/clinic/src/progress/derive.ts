import type { Assignment, Transaction } from "@playpath/db";
import { deriveGoals } from "../goals/derive";
import { contractOf } from "../programs/activities";
import { asJson } from "../stored-json";
import { COUNTED, IN_START_ORDER } from "./counted";
import { foldProgress } from "./fold";

/** Works out the level to resume at, and how goals stand, from all of the assignment's play. */
export async function deriveProgress(tx: Transaction, assignment: Assignment): Promise<void> {
  const assignmentId = assignment.id;
  const play = await tx.playSession.findMany({
    where: { ...COUNTED, assignmentId },
    select: { assignmentRevision: true, summary: true },
    orderBy: IN_START_ORDER,
  });
  const choices = await tx.levelChoice.findMany({ where: { assignmentId } });
  const { progress } = foldProgress(contractOf(assignment).rules, play, choices);
  await tx.assignment.update({ where: { id: assignmentId }, data: { progress: asJson(progress) } });
  await deriveGoals(tx, assignment);
}
