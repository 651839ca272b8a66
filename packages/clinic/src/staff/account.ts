import { backendOf, type StaffActor } from "../access/actor";
import { Refusal } from "../refusal";
import { auditAccount } from "./account-audit";
import { disciplinesIn, type PasswordChangeInput } from "./inputs";
import { hashPassword } from "./passwords";
import { endSignIns } from "./sign-in-rows";
import { checkPassword } from "./sign-ins";

const FRESH_MS = 10 * 60_000;

export async function readAccount(actor: StaffActor) {
  const staff = await backendOf(actor).db.staff.findUniqueOrThrow({
    where: { id: actor.id },
    include: { clinic: true },
  });
  return {
    name: staff.name,
    email: staff.email,
    disciplines: disciplinesIn(staff.disciplines),
    hasPassword: staff.passwordHash !== null,
    hasTotp: staff.totpSecret !== null,
    mustHaveTotp: staff.clinic.requiresTotp,
    recoveryCodesLeft: staff.recoveryCodes.length,
  };
}

/** An unattended screen must not be enough to take over an account. */
export async function confirmIdentity(actor: StaffActor, password: string): Promise<void> {
  const { db, now } = backendOf(actor);
  const { createdAt, staff } = await db.signIn.findUniqueOrThrow({
    where: { id: actor.signInId },
    include: { staff: true },
  });
  if (staff.passwordHash) return checkPassword(actor, password);
  if (now().getTime() - createdAt.getTime() > FRESH_MS) {
    throw new Refusal("conflict", "To confirm that it is you, sign out and in again, then retry.");
  }
}

export async function renameSelf(actor: StaffActor, name: string): Promise<void> {
  await backendOf(actor).db.$transaction(async (tx) => {
    await tx.staff.update({ where: { id: actor.id }, data: { name } });
    await auditAccount(tx, actor, actor, "details_changed");
  });
}

/** Ends every other sign-in, and any reset link. */
export async function changePassword(actor: StaffActor, input: PasswordChangeInput) {
  const { db, now } = backendOf(actor);
  await confirmIdentity(actor, input.current);
  const passwordHash = await hashPassword(input.password);
  await db.$transaction(async (tx) => {
    await tx.staff.update({ where: { id: actor.id }, data: { passwordHash } });
    await tx.accountLink.deleteMany({ where: { staffId: actor.id } });
    await endSignIns(tx, actor.id, now(), actor.signInId);
    await auditAccount(tx, actor, actor, "password_changed");
  });
}
