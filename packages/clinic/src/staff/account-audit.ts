import type { Transaction } from "@playpath/db";
import {
  backendOf,
  type LockedStaff,
  type Operator,
  type StaffActor,
  type Visitor,
} from "../auth/actor";

export type AccountActor = StaffActor | LockedStaff | Operator | Visitor;

/** Records a change to a staff member's account, which the command line or a link may also make. */
export async function auditAccount(
  tx: Transaction,
  actor: AccountActor,
  staff: { id: string; clinicId: string },
  change: string,
): Promise<void> {
  const by =
    "signInId" in actor ? { actorKind: "staff", actorId: actor.id } : { actorKind: actor.kind };
  await tx.auditEntry.createMany({
    data: {
      ...by,
      clinicId: staff.clinicId,
      action: `staff.${change}`,
      subjectId: staff.id,
      at: backendOf(actor).now(),
    },
  });
}
