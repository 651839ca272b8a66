import { backendOf, type StaffActor } from "../auth/actor";
import { conflict, overtaken } from "../base/refusal";
import {
  hashPassword,
  isFresh,
  mayHavePassword,
  passwordOf,
  requireMayHavePassword,
  usesProvider,
} from "./credentials";
import { disciplinesIn, type PasswordChangeInput } from "./inputs";
import { checkPassword, endSignIns } from "./sign-ins";
import { auditAccount } from "./staff-changes";

function ownSignIn(actor: StaffActor) {
  return backendOf(actor).db.signIn.findUniqueOrThrow({
    where: { id: actor.signInId },
    include: { staff: { include: { clinic: true } } },
  });
}

export async function readAccount(actor: StaffActor) {
  const backend = backendOf(actor);
  const { staff, provedAt } = await ownSignIn(actor);
  return {
    name: staff.name,
    email: staff.email,
    disciplines: disciplinesIn(staff.disciplines),
    usesProvider: usesProvider(backend, staff),
    /** False where the provider does not say when they proved themselves, and so cannot unlock. */
    isProofDated: provedAt !== null,
    passwordAllowed: staff.passwordAllowed,
    mayHavePassword: mayHavePassword(backend, staff),
    hasPassword: passwordOf(backend, staff) !== null,
    hasTotp: staff.totpSecret !== null,
    mustHaveTotp: staff.clinic.requiresTotp,
    recoveryCodesLeft: staff.recoveryCodes.length,
  };
}

/** An unattended screen must not be enough to take over an account. */
export async function confirmIdentity(actor: StaffActor, password: string): Promise<void> {
  const backend = backendOf(actor);
  const { staff, provedAt } = await ownSignIn(actor);
  if (passwordOf(backend, staff)) return checkPassword(actor, password);
  if (!isFresh(provedAt, backend.now())) {
    throw conflict(
      "First confirm that it is you, under Single sign-on on this page. If you cannot, ask an admin to allow you a password and to send you a reset link.",
    );
  }
}

export async function renameSelf(actor: StaffActor, name: string, from?: string): Promise<void> {
  await backendOf(actor).db.$transaction(async (tx) => {
    const { count } = await tx.staff.updateMany({
      where: { id: actor.id, name: from },
      data: { name },
    });
    if (count === 0) throw overtaken("Your name was");
    await auditAccount(tx, actor, actor, "details_changed");
  });
}

/** Ends every other sign-in, and any reset link. */
export async function changePassword(actor: StaffActor, input: PasswordChangeInput) {
  const { db, now } = backendOf(actor);
  requireMayHavePassword(backendOf(actor), (await ownSignIn(actor)).staff);
  await confirmIdentity(actor, input.current);
  const passwordHash = await hashPassword(input.password);
  await db.$transaction(async (tx) => {
    await tx.staff.update({ where: { id: actor.id }, data: { passwordHash } });
    await tx.accountLink.deleteMany({ where: { staffId: actor.id } });
    await endSignIns(tx, actor.id, now(), actor.signInId);
    await auditAccount(tx, actor, actor, "password_changed");
  });
}
