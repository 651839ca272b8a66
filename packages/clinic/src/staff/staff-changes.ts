import type { Staff, Transaction } from "@playpath/db";
import {
  backendOf,
  type LockedStaff,
  type Operator,
  requireAdmin,
  type StaffActor,
  type Visitor,
} from "../auth/actor";
import { audit, auditAs } from "../auth/audit";
import { notFound, Refusal } from "../base/refusal";
import { lockName, lockRows, withFreshStatistics } from "../base/sql";
import { JOINED } from "./credentials";

/** Changes to one clinic's staff take turns, and none may leave it without an admin. */
export function changeStaff<T>(admin: StaffActor, work: (tx: Transaction) => Promise<T>) {
  requireAdmin(admin);
  const { clinicId } = admin;
  const admins = { clinicId, isAdmin: true, deactivatedAt: null, ...JOINED };
  return backendOf(admin).db.$transaction(async (tx) => {
    await lockRows(tx, "Clinic", [clinicId]);
    // Whoever had the turn before may have taken this admin's role away.
    requireAdmin({
      ...admin,
      isAdmin: (await tx.staff.count({ where: { ...admins, id: admin.id } })) > 0,
    });
    const result = await work(tx);
    if ((await tx.staff.count({ where: admins })) === 0) {
      throw new Refusal(
        "conflict",
        "This is the clinic's last admin. Make someone who has joined an admin first.",
      );
    }
    return result;
  });
}

export function changeColleague<T>(
  admin: StaffActor,
  staffId: string,
  work: (tx: Transaction, colleague: Staff) => Promise<T>,
): Promise<T> {
  const changing = changeStaff(admin, async (tx) => {
    const colleague = await tx.staff.findFirst({
      where: { id: staffId, clinicId: admin.clinicId },
    });
    if (!colleague) throw notFound("Staff member");
    return work(tx, colleague);
  });
  // A leaver's whole caseload may have changed hands.
  return withFreshStatistics(backendOf(admin).db, changing);
}

/** An address names one account in the whole installation, since signing in names no clinic. */
export async function claimEmail(tx: Transaction, email: string): Promise<void> {
  await lockName(tx, `staff ${email}`);
  if (await tx.staff.count({ where: { email } })) {
    throw new Refusal("conflict", `${email} already has an account on this Playpath.`);
  }
}

export type AccountActor = StaffActor | LockedStaff | Operator | Visitor;

/** Records changes to an account, which the command line or a link may also make. False is none. */
export function auditAccount(
  tx: Transaction,
  actor: AccountActor,
  { id: subjectId, clinicId }: { id: string; clinicId: string },
  ...changes: (string | false | undefined)[]
): Promise<void> {
  const records = changes.flatMap((change) =>
    change ? ({ action: `staff.${change}`, subjectId } as const) : [],
  );
  return "signInId" in actor
    ? audit(tx, actor, ...records)
    : auditAs(tx, { clinicId, actorKind: actor.kind, at: backendOf(actor).now() }, ...records);
}
