import {
  BACKEND,
  type Backend,
  backendOf,
  type LockedStaff,
  type StaffActor,
  type Visitor,
} from "../access/actor";
import { type AuditRecord, audit } from "../access/audit";
import { Refusal } from "../refusal";
import { passwordMatches } from "./passwords";

export const SIGN_IN_SECONDS = 12 * 60 * 60;

function actorFor(
  backend: Backend,
  signInId: string,
  { id, clinicId, isAdmin, isClinician }: Omit<StaffActor, "kind" | "signInId" | typeof BACKEND>,
): StaffActor {
  return { kind: "staff", id, clinicId, signInId, isAdmin, isClinician, [BACKEND]: backend };
}

export async function findSignIn(
  backend: Backend,
  signInId: string,
): Promise<StaffActor | LockedStaff | null> {
  const found = await backend.db.signIn.findFirst({
    where: { id: signInId, endedAt: null, expiresAt: { gt: backend.now() } },
    include: { staff: true },
  });
  if (!found) return null;
  const actor = actorFor(backend, signInId, found.staff);
  return found.lockedAt ? { ...actor, kind: "locked_staff" } : actor;
}

export async function signIn(
  visitor: Visitor,
  given: { email: string; password: string },
): Promise<StaffActor> {
  const backend = backendOf(visitor);
  const email = given.email.trim().toLowerCase();
  const staff = await backend.throttle({ account: email, address: visitor.address }, async () => {
    const found = await backend.db.staff.findUnique({ where: { email } });
    return (await passwordMatches(found?.passwordHash, given.password)) ? found : null;
  });
  if (!staff) throw new Refusal("invalid", "That email address and password do not match.");

  const createdAt = backend.now();
  const expiresAt = new Date(createdAt.getTime() + SIGN_IN_SECONDS * 1000);
  return backend.db.$transaction(async (tx) => {
    const { id } = await tx.signIn.create({ data: { staffId: staff.id, createdAt, expiresAt } });
    const actor = actorFor(backend, id, staff);
    await audit(tx, actor, { action: "sign_in.started", subjectId: id });
    return actor;
  });
}

async function mark(
  actor: StaffActor | LockedStaff,
  action: AuditRecord["action"],
  data: { lockedAt: Date | null } | { endedAt: Date },
): Promise<void> {
  await backendOf(actor).db.$transaction(async (tx) => {
    await tx.signIn.update({ where: { id: actor.signInId }, data });
    await audit(tx, actor, { action, subjectId: actor.signInId });
  });
}

export const signOut = (actor: StaffActor | LockedStaff) =>
  mark(actor, "sign_in.ended", { endedAt: backendOf(actor).now() });

export const lockSignIn = (actor: StaffActor) =>
  mark(actor, "sign_in.locked", { lockedAt: backendOf(actor).now() });

export async function unlockSignIn(actor: StaffActor | LockedStaff, password: string) {
  const { db, throttle } = backendOf(actor);
  // Counted against the sign-in, so a learner at the keys cannot shut the account everywhere.
  const accepted = await throttle({ account: actor.signInId }, async () => {
    const { passwordHash } = await db.staff.findUniqueOrThrow({ where: { id: actor.id } });
    return (await passwordMatches(passwordHash, password)) || null;
  });
  if (!accepted) throw new Refusal("invalid", "That password is not right.");
  await mark(actor, "sign_in.unlocked", { lockedAt: null });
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
