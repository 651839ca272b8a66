import type { Staff } from "@playpath/db";
import { isSameJson } from "@playpath/game-core";
import { z } from "zod";
import { subjectOf } from "../../base/sql";
import { UNLINKED } from "../../staff/credentials";
import { deactivate } from "../../staff/deactivation";
import type { Reapplying, Rules } from "./reapplying";

const passwordSchema = z.object({ passwordHash: z.string().nullable() });
const authenticatorSchema = z.object({
  totpSecret: z.string().nullable(),
  recoveryCodes: z.array(z.string()),
});

async function set({ tx, log }: Reapplying, staff: Staff, data: Partial<Staff>, change: string) {
  if (isSameJson({ ...staff, ...data }, staff)) return;
  await tx.staff.update({ where: { id: staff.id }, data });
  await log({ action: `staff.${change}`, subjectId: staff.id });
}

/** Each is given a staff member as the backup has them. */
export const STAFF_RULES: Rules<Staff> = {
  async deactivation({ tx, state, at, log }, { id, deactivatedAt }) {
    const deactivated = z.boolean().parse(state);
    if (deactivated === (deactivatedAt !== null)) return;
    if (deactivated) await deactivate(tx, id, at);
    else await tx.staff.update({ where: { id }, data: { deactivatedAt: null } });
    await log({ action: deactivated ? "staff.deactivated" : "staff.reactivated", subjectId: id });
  },

  admin(removal, staff) {
    const isAdmin = z.boolean().parse(removal.state);
    return set(removal, staff, { isAdmin }, isAdmin ? "admin_granted" : "admin_revoked");
  },

  clinician(removal, staff) {
    const isClinician = z.boolean().parse(removal.state);
    const change = isClinician ? "clinician_granted" : "clinician_revoked";
    return set(removal, staff, { isClinician }, change);
  },

  async disciplines(removal, staff) {
    const disciplines = z.array(z.string()).parse(removal.state ?? []);
    await set(removal, staff, { disciplines }, "disciplines_changed");
    await removal.tx.reviewOwner.deleteMany({
      where: { staffId: staff.id, discipline: { notIn: disciplines } },
    });
  },

  password: (removal, staff) =>
    set(removal, staff, passwordSchema.parse(removal.state), "password_reset"),

  password_allowed(removal, staff) {
    const passwordAllowed = z.boolean().parse(removal.state);
    const change = passwordAllowed ? "password_allowed" : "password_forbidden";
    return set(removal, staff, { passwordAllowed }, change);
  },

  authenticator: (removal, staff) =>
    set(removal, staff, authenticatorSchema.parse(removal.state), "totp_changed"),

  /** A provider's id for someone can be their name, so a new one is not kept: it is matched afresh. */
  async provider(removal, staff) {
    if (subjectOf(`${staff.oidcIssuer} ${staff.oidcSubject}`) === removal.state) return;
    await set(removal, staff, UNLINKED, "provider_unlinked");
  },
};
