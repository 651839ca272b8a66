import type { Learner, Transaction } from "@playpath/db";
import type { AvatarName } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { latestChanges } from "../auth/audit";
import { changeRecord, learnersOf, readRecord, requireClinician } from "../auth/learner-scope";
import { notFound, refuseStale } from "../base/refusal";
import { digestOf } from "../base/rows";

export const avatarOf = (learner: Learner) => learner.avatar as AvatarName;

/** A learner as their care team sees them. */
export const describeLearner = (learner: Learner) => ({
  id: learner.id,
  name: `${learner.firstName} ${learner.lastName}`.trim(),
  firstName: learner.firstName,
  lastName: learner.lastName,
  reference: learner.reference ?? "",
  birthDate: learner.birthDate?.toISOString().slice(0, 10) ?? "",
  language: learner.language,
  timeZone: learner.timeZone,
  avatar: avatarOf(learner),
});

export function safeguardsOf(learner: Learner) {
  const { excludedConcepts, excludedCategories, precaution, offlineDays } = learner;
  return { excludedConcepts, excludedCategories, precaution, offlineDays };
}

/** The parts of a learner's record that are edited apart, so that they never conflict. */
const PARTS = {
  details: { action: "learner.edited", valuesOf: describeLearner, subject: "These details were" },
  accessProfile: {
    action: "access_profile.changed",
    valuesOf: (learner: Learner) => learner.accessProfile,
    subject: "This access profile was",
  },
  safeguards: {
    action: "safeguards.changed",
    valuesOf: safeguardsOf,
    subject: "These safeguards were",
  },
} as const;
type LearnerPart = keyof typeof PARTS;

/** A digest of the values, so that it follows them whatever writes them. */
export const versionOf = (learner: Learner, part: LearnerPart) =>
  digestOf(PARTS[part].valuesOf(learner));

/** Refuses if the part is no longer at the `expected` version. */
export const changePart = <T>(
  actor: StaffActor,
  { learnerId, part, expected }: { learnerId: string; part: LearnerPart; expected?: string },
  work: (tx: Transaction, learner: Learner) => Promise<T>,
) =>
  changeRecord(actor, { learnerId }, PARTS[part].action, async (tx) => {
    // Read again, now that it is this change's turn.
    const learner = await tx.learner.findUniqueOrThrow({ where: { id: learnerId } });
    refuseStale(expected, versionOf(learner, part), PARTS[part].subject);
    return work(tx, learner);
  });

export const readLastChange = (actor: StaffActor, learnerId: string, part: LearnerPart) =>
  readRecord(actor, { learnerId }, "changes.read", (tx) =>
    latestChanges(tx, actor, { learnerId, action: PARTS[part].action }),
  );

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
