import type { Staff } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { Refusal } from "../base/refusal";
import { auditAccount } from "./account-audit";
import { type AccountLink, issueLink } from "./account-links";
import { changeColleague, changeStaff, claimEmail } from "./colleague-scope";
import { requireMayHavePassword } from "./credentials";
import type { InviteInput } from "./inputs";
import { mailLink } from "./link-mail";

/** A link that was emailed is kept from the admin, since it opens a colleague's account. */
async function deliver(admin: StaffActor, staff: Staff, link: AccountLink) {
  const { db, mailer } = backendOf(admin);
  const clinic = await db.clinic.findUniqueOrThrow({ where: { id: staff.clinicId } });
  const emailed = await (mailer && mailLink(admin, mailer, { ...staff, clinic }, link));
  await auditAccount(db, admin, staff, emailed ? "link_emailed" : "link_shown");
  return {
    staffId: staff.id,
    name: staff.name,
    email: staff.email,
    isInvitation: link.purpose === "invitation",
    expiresAt: link.expiresAt,
    mailFailed: emailed === false,
    /** Null once it has been emailed. */
    path: emailed ? null : link.path,
  };
}

export type DeliveredLink = Awaited<ReturnType<typeof deliver>>;

export async function inviteStaff(admin: StaffActor, input: InviteInput) {
  const { name, isAdmin, isClinician, disciplines } = input;
  const email = input.email.toLowerCase();
  const { staff, link } = await changeStaff(admin, async (tx) => {
    await claimEmail(tx, email);
    const joining = { clinicId: admin.clinicId, createdAt: backendOf(admin).now() };
    const staff = await tx.staff.create({
      data: { ...joining, name, email, isAdmin, isClinician, disciplines },
    });
    await auditAccount(tx, admin, staff, "invited");
    if (isAdmin) await auditAccount(tx, admin, staff, "admin_granted");
    if (isClinician) await auditAccount(tx, admin, staff, "clinician_granted");
    return { staff, link: await issueLink(tx, admin, staff) };
  });
  return deliver(admin, staff, link);
}

/** A new invitation for someone who has yet to join, and otherwise a password reset. */
export async function sendAccountLink(admin: StaffActor, staffId: string) {
  const { staff, link } = await changeColleague(admin, staffId, async (tx, staff) => {
    if (staff.deactivatedAt) {
      throw new Refusal("conflict", `Reactivate ${isolate(staff.name)} first.`);
    }
    requireMayHavePassword(backendOf(admin), staff);
    const link = await issueLink(tx, admin, staff);
    const change = link.purpose === "invitation" ? "invited" : "reset_link_made";
    await auditAccount(tx, admin, staff, change);
    return { staff, link };
  });
  return deliver(admin, staff, link);
}
