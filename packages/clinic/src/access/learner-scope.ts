import type { Learner, Prisma, Transaction } from "@playpath/db";
import { notFound, Refusal } from "../refusal";
import { backendOf, type DeviceActor, type RevokedDevice, type StaffActor } from "./actor";
import { type AuditRecord, audit } from "./audit";

type CareActor = StaffActor | DeviceActor | RevokedDevice;

export function requireClinician(actor: StaffActor): void {
  if (!actor.isClinician) throw new Refusal("forbidden", "Only a clinician can do this.");
}

/** The learners that an actor may reach. Every query of a clinical record goes through it. */
export function learnersOf(actor: CareActor): Prisma.LearnerWhereInput {
  if (actor.kind !== "staff") return { id: actor.learnerId };
  requireClinician(actor);
  return { clinicId: actor.clinicId, careTeam: { some: { staffId: actor.id } } };
}

/** The learners in a clinician's day-to-day lists, which leave out the archived. */
export const activeLearnersOf = (actor: StaffActor): Prisma.LearnerWhereInput => ({
  ...learnersOf(actor),
  archivedAt: null,
});

/** A learner, named directly or by something of theirs. */
export type Subject = { learnerId: string } | { assignmentId: string } | { playSessionId: string };

function locate(subject: Subject): { what: string; id: string; where: Prisma.LearnerWhereInput } {
  if ("assignmentId" in subject) {
    const id = subject.assignmentId;
    return { what: "Assignment", id, where: { assignments: { some: { id } } } };
  }
  if ("playSessionId" in subject) {
    const id = subject.playSessionId;
    return { what: "Play session", id, where: { playSessions: { some: { id } } } };
  }
  return { what: "Learner", id: subject.learnerId, where: { id: subject.learnerId } };
}

type Work<T> = (tx: Transaction, learner: Learner) => Promise<T>;

/** Runs `work` on one learner's record, in a transaction that checks access and audits it. */
export async function readRecord<T>(
  actor: CareActor,
  subject: Subject,
  action: AuditRecord["action"],
  work: Work<T>,
): Promise<T> {
  const { what, id, where } = locate(subject);
  const scope = learnersOf(actor);
  return backendOf(actor).db.$transaction(async (tx) => {
    const learner = await tx.learner.findFirst({ where: { AND: [scope, where] } });
    if (!learner) throw notFound(what);
    await audit(tx, actor, { action, learnerId: learner.id, subjectId: id });
    return work(tx, learner);
  });
}

/** Changes to one learner take turns, so that each derives its figures from all before it. */
export function changeRecord<T>(
  actor: CareActor,
  subject: Subject,
  action: AuditRecord["action"],
  work: Work<T>,
): Promise<T> {
  return readRecord(actor, subject, action, async (tx, learner) => {
    await tx.$executeRaw`SELECT FROM "Learner" WHERE id = ${learner.id}::uuid FOR NO KEY UPDATE`;
    return work(tx, learner);
  });
}
