import { Prisma, type Transaction } from "@playpath/db";
import { backendOf, type ClinicActor, type InClinic, type StaffActor } from "./actor";

export interface AuditRecord {
  readonly action: `${string}.${string}`;
  readonly learnerId?: string;
  readonly subjectId?: string;
}

const authorOf = (actor: ClinicActor) => ({
  clinicId: actor.clinicId,
  actorKind: "signInId" in actor ? "staff" : "device",
  actorId: actor.id,
  at: backendOf(actor).now(),
});

/** For what no staff member or device does, such as a restore. */
export async function auditAs(
  tx: Transaction,
  author: { clinicId: string; actorKind: string; at: Date },
  ...records: AuditRecord[]
) {
  await tx.auditEntry.createMany({ data: records.map((record) => ({ ...record, ...author })) });
}

export const audit = (tx: Transaction, actor: ClinicActor, ...records: AuditRecord[]) =>
  auditAs(tx, authorOf(actor), ...records);

/** The same action on each of these learners, for a statement that may have other work too. */
export function auditSql(
  actor: ClinicActor,
  learnerIds: readonly string[],
  { action, subjectId }: Omit<AuditRecord, "learnerId">,
): Prisma.Sql {
  const { clinicId, actorKind, actorId, at } = authorOf(actor);
  return Prisma.sql`
    INSERT INTO "AuditEntry" ("clinicId", "actorKind", "actorId", action, "learnerId", "subjectId", at)
    SELECT ${clinicId}::uuid, ${actorKind}, ${actorId}::uuid, ${action},
      unnest(${[...learnerIds]}::uuid[]), ${subjectId ?? null}::uuid, ${at}::timestamptz`;
}

/** In one statement: Prisma takes seconds over the rows of a whole caseload. */
export async function auditEach(tx: Transaction, ...entries: Parameters<typeof auditSql>) {
  const [, learnerIds] = entries;
  if (learnerIds.length > 0) await tx.$executeRaw(auditSql(...entries));
}

/** All of the clinic's staff, past and present, in order of name. */
export const staffNamesOf = (tx: Transaction, { clinicId }: InClinic) =>
  tx.staff.findMany({
    where: { clinicId },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });

/** Gives the name of whoever wrote, saved or did something. */
export async function readStaffNames(tx: Transaction, actor: InClinic) {
  const names = new Map((await staffNamesOf(tx, actor)).map(({ id, name }) => [id, name]));
  return (staffId: string | null | undefined) => names.get(staffId ?? "") ?? null;
}

/** Who made the latest of these changes and when, newest first, as the audit log has it. */
export async function latestChanges(
  tx: Transaction,
  actor: StaffActor,
  where: Prisma.AuditEntryWhereInput,
  take = 1,
) {
  const { clinicId } = actor;
  const entries = await tx.auditEntry.findMany({
    where: { ...where, clinicId, actorKind: "staff" },
    orderBy: { id: "desc" },
    take,
  });
  const nameOf = await readStaffNames(tx, actor);
  return entries.map(({ action, actorId, at }) => ({
    action,
    by: nameOf(actorId) ?? "",
    byYou: actorId === actor.id,
    at: at.toISOString(),
  }));
}
