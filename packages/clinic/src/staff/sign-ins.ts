import type { Prisma } from "@playpath/db";
import { backendOf, type LockedStaff, type StaffActor, type Visitor } from "../auth/actor";
import { type AuditRecord, audit } from "../auth/audit";
import { Refusal } from "../base/refusal";
import { passwordOf } from "./credentials";
import { passwordMatches } from "./passwords";
import { freshDeadline, openSignIn } from "./sign-in-rows";

interface Credentials {
  readonly email: string;
  readonly password: string;
}

const mismatch = () => new Refusal("invalid", "That email address and password do not match.");

/** The sign-in comes back locked while it awaits an authenticator app. */
export async function beginSignIn(visitor: Visitor, given: Credentials) {
  const backend = backendOf(visitor);
  const email = given.email.trim().toLowerCase();
  const active = { email, deactivatedAt: null };
  // The address is judged first, so that one that has been refused costs no query.
  const accepted = await backend.throttle({ address: visitor.address }, async () => {
    const hash = passwordOf(backend, await backend.db.staff.findUnique({ where: active }));
    // Guesses count against one password, so that whoever has just reset theirs can use the new one.
    return backend.throttle({ account: `${email} ${hash}` }, async () =>
      (await passwordMatches(hash, given.password)) ? hash : null,
    );
  });
  if (!accepted) throw mismatch();

  return backend.db.$transaction(async (tx) => {
    // The lock puts this before a reset or a deactivation, which then ends it, or else after.
    await tx.$executeRaw`SELECT FROM "Staff" WHERE email = ${email} FOR SHARE`;
    const staff = await tx.staff.findUnique({ where: active, include: { clinic: true } });
    if (!staff || passwordOf(backend, staff) !== accepted) throw mismatch();
    return openSignIn(tx, backend, staff, backend.now());
  });
}

/** For a caller that has a password and nothing more. */
export async function signIn(visitor: Visitor, given: Credentials): Promise<StaffActor> {
  const actor = await beginSignIn(visitor, given);
  if (actor.kind === "staff") return actor;
  await signOut(actor);
  throw new Refusal("forbidden", "This account also needs a code from an authenticator app.");
}

async function mark(
  actor: StaffActor | LockedStaff,
  action: AuditRecord["action"],
  data: Prisma.SignInUpdateInput,
): Promise<void> {
  await backendOf(actor).db.$transaction(async (tx) => {
    await tx.signIn.update({ where: { id: actor.signInId }, data });
    await audit(tx, actor, { action, subjectId: actor.signInId });
  });
}

export const signOut = (actor: StaffActor | LockedStaff) =>
  mark(actor, "sign_in.ended", { endedAt: backendOf(actor).now() });

/** A locked sign-in opens nothing, so it need not lapse while the learner plays. */
export const lockSignIn = (actor: StaffActor) =>
  mark(actor, "sign_in.locked", { lockedAt: backendOf(actor).now(), idleAt: null });

async function ownPassword(actor: StaffActor | LockedStaff) {
  const backend = backendOf(actor);
  return passwordOf(backend, await backend.db.staff.findUnique({ where: { id: actor.id } }));
}

export const hasPassword = async (actor: StaffActor | LockedStaff) =>
  (await ownPassword(actor)) !== null;

export async function checkPassword(actor: StaffActor | LockedStaff, password: string) {
  // Counted against the sign-in, so a learner at the keys cannot shut the account everywhere.
  const accepted = await backendOf(actor).throttle({ account: actor.signInId }, async () => {
    return (await passwordMatches(await ownPassword(actor), password)) || null;
  });
  if (!accepted) throw new Refusal("invalid", "That password is not right.");
}

export async function unlockSignIn(actor: StaffActor | LockedStaff, password: string) {
  if (actor.kind === "locked_staff" && actor.awaits !== "password") {
    throw new Refusal("forbidden", "This sign-in needs an authenticator app, not a password.");
  }
  await checkPassword(actor, password);
  const idleAt = await freshDeadline(backendOf(actor).db, actor);
  await mark(actor, "sign_in.unlocked", { lockedAt: null, idleAt });
}

export async function readProfile(actor: StaffActor) {
  return backendOf(actor).db.staff.findUniqueOrThrow({
    where: { id: actor.id },
    select: {
      name: true,
      email: true,
      isAdmin: true,
      isClinician: true,
      clinic: { select: { name: true, timeZone: true, simulated: true } },
    },
  });
}
