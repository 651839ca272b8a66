import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { Refusal, refuseStale } from "../base/refusal";
import { changeColleague } from "./colleague-scope";
import { JOINED } from "./credentials";
import { applyIdleLimit } from "./idle";
import type { SecurityInput } from "./inputs";

export async function readSecurity(admin: StaffActor) {
  requireAdmin(admin);
  const { db, mailer } = backendOf(admin);
  const { requiresTotp, idleMinutes, staff } = await db.clinic.findUniqueOrThrow({
    where: { id: admin.clinicId },
    include: { staff: { where: { deactivatedAt: null, totpSecret: null, ...JOINED } } },
  });
  return {
    requiresTotp,
    idleMinutes,
    staffWithoutTotp: staff.length,
    youHaveTotp: staff.every(({ id }) => id !== admin.id),
    sendsEmail: mailer !== undefined,
  };
}

/** Whatever is left out stays as it is. */
export function setSecurity(admin: StaffActor, input: SecurityInput): Promise<void> {
  const { requiresTotp, idleMinutes } = input;
  return changeColleague(admin, admin.id, async (tx, self) => {
    if (requiresTotp && !self.totpSecret) {
      throw new Refusal("conflict", "Add an authenticator app to your own account first.");
    }
    const before = await tx.clinic.findUniqueOrThrow({ where: { id: admin.clinicId } });
    refuseStale(input.from, before.idleMinutes, "The idle limit was");
    await tx.clinic.update({ where: { id: admin.clinicId }, data: { requiresTotp, idleMinutes } });
    if (idleMinutes !== undefined) await applyIdleLimit(tx, admin, idleMinutes);
    await audit(tx, admin, { action: "clinic.security_changed" });
  });
}
