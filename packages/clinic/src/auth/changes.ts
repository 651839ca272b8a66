import type { Prisma, Transaction } from "@playpath/db";
import type { StaffActor } from "./actor";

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
  const staff = await tx.staff.findMany({
    where: { clinicId, id: { in: entries.flatMap(({ actorId }) => actorId ?? []) } },
    select: { id: true, name: true },
  });
  return entries.map(({ action, actorId, at }) => ({
    action,
    by: staff.find(({ id }) => id === actorId)?.name ?? "",
    byYou: actorId === actor.id,
    at: at.toISOString(),
  }));
}
