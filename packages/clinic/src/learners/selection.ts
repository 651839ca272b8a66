import type { Learner, Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { learnersOf, requireClinician } from "../auth/learner-scope";
import { notFound } from "../base/refusal";
import { describeLearner } from "./description";

/** These learners by name, if every one of them is on the clinician's caseload. */
export async function findSelection(
  tx: Transaction,
  actor: StaffActor,
  learnerIds: readonly string[],
): Promise<Learner[]> {
  const learners = await tx.learner.findMany({
    where: { ...learnersOf(actor), id: { in: [...learnerIds] } },
  });
  if (learners.length < new Set(learnerIds).size) {
    throw notFound(learnerIds.length > 1 ? "One of these learners was" : "Learner");
  }
  return learners.sort((a, b) => describeLearner(a).name.localeCompare(describeLearner(b).name));
}

/**
 * Changes all of these learners or none. Access is checked once it is this change's turn, so two
 * clinicians who take each other off a care team at the same moment cannot both succeed.
 */
export async function changeSelection<T>(
  actor: StaffActor,
  learnerIds: readonly string[],
  work: (tx: Transaction, learners: Learner[]) => Promise<T>,
): Promise<T> {
  requireClinician(actor);
  return backendOf(actor).db.$transaction(async (tx) => {
    await tx.$executeRaw`
      SELECT FROM "Learner"
      WHERE id = ANY(${[...learnerIds]}::uuid[]) AND "clinicId" = ${actor.clinicId}::uuid
      ORDER BY id FOR NO KEY UPDATE`;
    return work(tx, await findSelection(tx, actor, learnerIds));
  });
}
