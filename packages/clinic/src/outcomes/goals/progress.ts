import type { Transaction } from "@playpath/db";
import { isSameJson } from "@playpath/game-core";
import { contractOf } from "../../base/activities";
import { asJson } from "../../base/stored-json";
import { isCounted } from "../../play/counted";
import { foldProgress } from "../../play/levels";
import { type Assigned, readGrounds } from "../results/grounds";
import { deriveGoals } from "./derive";

/**
 * Works out the level to resume at, and how goals stand, from all of the assignment's play. The
 * assignment must have been read under its learner's lock.
 */
export async function deriveProgress(
  tx: Transaction,
  assignment: Assigned,
  learner: { readonly timeZone: string },
): Promise<void> {
  const { play, choices, goals } = await readGrounds(tx, assignment);
  const counted = play.filter((one) => one.assignmentId === assignment.id && isCounted(one));
  const { progress } = foldProgress(contractOf(assignment).rules, counted, choices);
  if (!isSameJson(progress, assignment.progress)) {
    const data = { progress: asJson(progress) };
    await tx.assignment.updateMany({ where: { id: assignment.id }, data });
  }
  await deriveGoals(tx, goals, { learner, play });
}
