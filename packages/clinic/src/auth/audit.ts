import { Prisma, type Transaction } from "@playpath/db";
import { backendOf, type ClinicActor } from "./actor";

export interface AuditRecord {
  readonly action: `${string}.${string}`;
  readonly learnerId?: string;
  readonly subjectId?: string;
}

const entryOf = (actor: ClinicActor, record: AuditRecord) => ({
  ...record,
  clinicId: actor.clinicId,
  actorKind: "signInId" in actor ? "staff" : "device",
  actorId: actor.id,
  at: backendOf(actor).now(),
});

export async function audit(tx: Transaction, actor: ClinicActor, ...records: AuditRecord[]) {
  await tx.auditEntry.createMany({ data: records.map((record) => entryOf(actor, record)) });
}

/** For a statement that has other work too. */
export function auditSql(actor: ClinicActor, record: Required<AuditRecord>): Prisma.Sql {
  const { clinicId, actorKind, actorId, action, learnerId, subjectId, at } = entryOf(actor, record);
  return Prisma.sql`
    INSERT INTO "AuditEntry" ("clinicId", "actorKind", "actorId", action, "learnerId", "subjectId", at)
    VALUES (${clinicId}::uuid, ${actorKind}, ${actorId}::uuid, ${action}, ${learnerId}::uuid,
      ${subjectId}::uuid, ${at}::timestamptz)`;
}

/** The same action on each of many learners, in one statement. */
export async function auditEach(
  tx: Transaction,
  actor: ClinicActor,
  learnerIds: readonly string[],
  record: Omit<AuditRecord, "learnerId">,
) {
  if (learnerIds.length === 0) return;
  const { clinicId, actorKind, actorId, action, subjectId = null, at } = entryOf(actor, record);
  // Prisma takes seconds over the rows of a whole caseload.
  await tx.$executeRaw`
    INSERT INTO "AuditEntry" ("clinicId", "actorKind", "actorId", action, "learnerId", "subjectId", at)
    SELECT ${clinicId}::uuid, ${actorKind}, ${actorId}::uuid, ${action},
      unnest(${[...learnerIds]}::uuid[]), ${subjectId}::uuid, ${at}::timestamptz`;
}
