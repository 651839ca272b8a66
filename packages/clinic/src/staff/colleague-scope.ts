import type { Staff, Transaction } from "@playpath/db";
import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { withFreshStatistics } from "../base/bulk-change";
import { notFound, Refusal } from "../base/refusal";
import { JOINED } from "./credentials";

/** Changes to one clinic's staff take turns, and none may leave it without an admin. */
export function changeStaff<T>(admin: StaffActor, work: (tx: Transaction) => Promise<T>) {
  requireAdmin(admin);
  const { clinicId } = admin;
  const admins = { clinicId, isAdmin: true, deactivatedAt: null, ...JOINED };
  return backendOf(admin).db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Clinic" WHERE id = ${clinicId}::uuid FOR NO KEY UPDATE`;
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
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`staff ${email}`}))`;
  if (await tx.staff.count({ where: { email } })) {
    throw new Refusal("conflict", `${email} already has an account on this Playpath.`);
  }
}
