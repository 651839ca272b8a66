import type { Transaction } from "@playpath/db";
import { backendOf, type ClinicActor } from "./actor";

export interface AuditRecord {
  readonly action: `${string}.${string}`;
  readonly learnerId?: string;
  readonly subjectId?: string;
}

export async function audit(tx: Transaction, actor: ClinicActor, record: AuditRecord) {
  await tx.auditEntry.createMany({
    data: {
      ...record,
      clinicId: actor.clinicId,
      actorKind: "signInId" in actor ? "staff" : "device",
      actorId: actor.id,
      at: backendOf(actor).now(),
    },
  });
}
