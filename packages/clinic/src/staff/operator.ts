// What whoever runs the server can do from the command line, with no sign-in.

import { backendOf, type Operator } from "../auth/actor";
import { conflict, Refusal } from "../base/refusal";
import { issueAccountLink } from "./account-links";
import { insertClinic } from "./clinics";
import { WITHOUT_TOTP } from "./credentials";
import { DEFAULT_IDLE_MINUTES, type SetupInput } from "./inputs";
import { endSignIns } from "./sign-ins";
import { auditAccount, claimEmail } from "./staff-changes";

export function listAdmins(operator: Operator) {
  return backendOf(operator).db.staff.findMany({
    where: { isAdmin: true },
    select: { name: true, email: true, deactivatedAt: true, clinic: { select: { name: true } } },
    orderBy: [{ clinic: { createdAt: "asc" } }, { email: "asc" }],
  });
}

/** Whether the secret in use is the one that the newest link was made with, if there is one. */
export async function secretOpensLinks(operator: Operator): Promise<boolean> {
  const { db, keys } = backendOf(operator);
  const link = await db.link.findFirst({
    select: { sealed: true },
    orderBy: { createdAt: "desc" },
  });
  return !link || keys.unseal(link.sealed) !== null;
}

export interface Recovery {
  readonly email: string;
  readonly clearTotp?: boolean;
  readonly reactivate?: boolean;
  /** For a clinic whose only admin has gone. */
  readonly makeAdmin?: boolean;
}

export function recoverAdmin(operator: Operator, recovery: Recovery) {
  const { db, now } = backendOf(operator);
  const { clearTotp, reactivate, makeAdmin } = recovery;
  const email = recovery.email.trim().toLowerCase();
  return db.$transaction(async (tx) => {
    const staff = await tx.staff.findUnique({ where: { email } });
    if (!staff) throw new Refusal("not_found", `No staff member has the address ${email}.`);
    if (!staff.isAdmin && !makeAdmin) {
      throw conflict(`${email} is not an admin. Add --make-admin to make them one.`);
    }
    if (staff.deactivatedAt && !reactivate) {
      throw conflict(`${email} is deactivated. Add --reactivate to let them in.`);
    }

    // The provider may be what keeps them out.
    const gainsPassword = staff.oidcSubject !== null && !staff.passwordAllowed;
    const { totpSecret } = await tx.staff.update({
      where: { id: staff.id },
      data: {
        isAdmin: true,
        deactivatedAt: null,
        ...(gainsPassword && { passwordAllowed: true }),
        ...(clearTotp && WITHOUT_TOTP),
      },
    });
    if (clearTotp) await endSignIns(tx, staff.id, now());
    const changes = [
      !staff.isAdmin && "admin_granted",
      staff.deactivatedAt !== null && "reactivated",
      clearTotp && "totp_reset",
      gainsPassword && "password_allowed",
      "recovered",
    ];
    await auditAccount(tx, operator, staff, ...changes);
    return {
      link: await issueAccountLink(tx, operator, staff),
      hasTotp: totpSecret !== null,
      gainsPassword,
    };
  });
}

/** Gives the invitation of its first staff member, who is admin and clinician. */
export function addClinic(
  operator: Operator,
  input: Pick<SetupInput, "clinicName" | "timeZone" | "name" | "email">,
) {
  const { db, now } = backendOf(operator);
  const { clinicName, timeZone, name } = input;
  const [email, createdAt] = [input.email.toLowerCase(), now()];
  return db.$transaction(async (tx) => {
    await claimEmail(tx, email);
    const clinic = { name: clinicName, timeZone, idleMinutes: DEFAULT_IDLE_MINUTES, createdAt };
    const clinicId = await insertClinic(tx, operator, clinic);
    const staff = await tx.staff.create({
      data: { clinicId, name, email, isAdmin: true, isClinician: true, createdAt },
    });
    await auditAccount(tx, operator, staff, "invited");
    return issueAccountLink(tx, operator, staff);
  });
}
