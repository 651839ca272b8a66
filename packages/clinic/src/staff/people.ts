import type { Staff } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { conflict, refuseStale } from "../base/refusal";
import { digestOf } from "../base/rows";
import { hasJoined, mayHavePassword, UNLINKED, usesProvider, WITHOUT_TOTP } from "./credentials";
import { disciplinesIn, type EditStaffInput, type LeaverInput } from "./inputs";
import { dropBarredPassword } from "./provider-sign-in";
import { endSignIns } from "./sign-ins";
import {
  auditAccount,
  changeColleague,
  claimEmail,
  countSoleCare,
  deactivate,
  handOver,
} from "./staff-changes";

const versionOf = ({ name, email, isAdmin, isClinician, disciplines }: Staff) =>
  digestOf({ name, email, isAdmin, isClinician, disciplines });

/** Caseloads are counts, since the admin role alone opens no clinical record. */
export async function listPeople(admin: StaffActor) {
  requireAdmin(admin);
  const backend = backendOf(admin);
  const { db, mailer, hasProvider, now } = backend;
  const soleCare = await countSoleCare(db, admin.clinicId);
  const staff = await db.staff.findMany({
    where: { clinicId: admin.clinicId },
    include: { accountLink: true, _count: { select: { caseload: true } } },
  });
  const people = staff.map((one) => {
    const { id, name, email, isAdmin, isClinician, accountLink } = one;
    const invitation = accountLink && accountLink.expiresAt > now() ? "invited" : "lapsed";
    const joining = hasJoined(one) ? "active" : invitation;
    return {
      id,
      name,
      email,
      isAdmin,
      isClinician,
      isYou: id === admin.id,
      status: one.deactivatedAt ? "deactivated" : joining,
      disciplines: disciplinesIn(one.disciplines),
      hasTotp: one.totpSecret !== null,
      usesProvider: usesProvider(backend, one),
      passwordAllowed: one.passwordAllowed,
      version: versionOf(one),
      caseload: one._count.caseload,
      soleCare: soleCare.get(id) ?? 0,
    } as const;
  });
  return {
    people: people.sort((a, b) => a.name.localeCompare(b.name, "en")),
    sendsEmail: mailer !== undefined,
    hasProvider,
  };
}

export function editStaff(admin: StaffActor, input: EditStaffInput): Promise<void> {
  const { name, isAdmin, isClinician, disciplines } = input;
  const email = input.email.toLowerCase();
  return changeColleague(admin, input.staffId, async (tx, before) => {
    refuseStale(input.version, versionOf(before), "These details and roles were");
    const staffId = before.id;
    if (email !== before.email) {
      await claimEmail(tx, email);
      await tx.accountLink.deleteMany({ where: { staffId } });
    }
    if (before.isClinician && !isClinician) await handOver(tx, admin, before, input.successorId);
    await tx.staff.update({
      where: { id: staffId },
      data: { name, email, isAdmin, isClinician, disciplines },
    });
    await tx.reviewOwner.deleteMany({ where: { staffId, discipline: { notIn: disciplines } } });

    const changes = [
      name !== before.name && "details_changed",
      email !== before.email && "email_changed",
      isAdmin !== before.isAdmin && (isAdmin ? "admin_granted" : "admin_revoked"),
      isClinician !== before.isClinician &&
        (isClinician ? "clinician_granted" : "clinician_revoked"),
      `${disciplinesIn(disciplines)}` !== `${disciplinesIn(before.disciplines)}` &&
        "disciplines_changed",
    ];
    await auditAccount(tx, admin, before, ...changes);
  });
}

export function deactivateStaff(admin: StaffActor, input: LeaverInput): Promise<void> {
  return changeColleague(admin, input.staffId, async (tx, staff) => {
    if (staff.deactivatedAt) return;
    await deactivate(tx, staff.id, backendOf(admin).now());
    await auditAccount(tx, admin, staff, "deactivated");
    await handOver(tx, admin, staff, input.successorId);
  });
}

export function reactivateStaff(admin: StaffActor, staffId: string): Promise<void> {
  return changeColleague(admin, staffId, async (tx, staff) => {
    if (!staff.deactivatedAt) return;
    await tx.staff.update({ where: { id: staffId }, data: { deactivatedAt: null } });
    await auditAccount(tx, admin, staff, "reactivated");
  });
}

/** For learners who were left with a former clinician because nobody could take them on. */
export function handOverCaseload(admin: StaffActor, input: LeaverInput): Promise<void> {
  return changeColleague(admin, input.staffId, async (tx, staff) => {
    if (staff.isClinician && !staff.deactivatedAt && hasJoined(staff)) {
      throw conflict(`${isolate(staff.name)} is an active clinician, who keeps their caseload.`);
    }
    await handOver(tx, admin, staff, input.successorId);
  });
}

/** For a colleague who has lost both their authenticator app and their recovery codes. */
export function resetColleagueTotp(admin: StaffActor, staffId: string): Promise<void> {
  return changeColleague(admin, staffId, async (tx, staff) => {
    if (staff.id === admin.id) {
      throw conflict("Change your own authenticator app on your account page.");
    }
    await tx.staff.update({ where: { id: staffId }, data: WITHOUT_TOTP });
    await endSignIns(tx, staffId, backendOf(admin).now());
    await auditAccount(tx, admin, staff, "totp_reset");
  });
}

/** Whether they may have a password as well as single sign-on. It can be allowed before they link. */
export function allowPassword(admin: StaffActor, staffId: string, allowed: boolean): Promise<void> {
  const backend = backendOf(admin);
  return changeColleague(admin, staffId, async (tx, before) => {
    if (before.passwordAllowed === allowed) return;
    const data = { passwordAllowed: allowed };
    const staff = await tx.staff.update({ where: { id: staffId }, data });
    await auditAccount(tx, admin, staff, allowed ? "password_allowed" : "password_forbidden");
    if (mayHavePassword(backend, staff)) return;
    await dropBarredPassword(tx, admin, staff);
    await endSignIns(tx, staffId, backend.now(), admin.signInId);
  });
}

/** For an account at the provider that was replaced, or linked by mistake. */
export function unlinkProvider(admin: StaffActor, staffId: string): Promise<void> {
  return changeColleague(admin, staffId, async (tx, staff) => {
    if (staff.oidcSubject === null) return;
    await dropBarredPassword(tx, admin, staff);
    await tx.staff.update({ where: { id: staffId }, data: UNLINKED });
    await endSignIns(tx, staffId, backendOf(admin).now(), admin.signInId);
    await auditAccount(tx, admin, staff, "provider_unlinked");
  });
}
