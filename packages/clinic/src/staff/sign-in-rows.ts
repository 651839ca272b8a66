import type { Clinic, Prisma, SignIn, Staff, Transaction } from "@playpath/db";
import { BACKEND, type Backend, type LockedStaff, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { idleDeadline } from "./idle";

export const SIGN_IN_SECONDS = 12 * 60 * 60;
const MINUTES_TO_GIVE_CODE = 10;

type Member = Staff & { clinic: Clinic };

const live = (now: Date): Prisma.SignInWhereInput => ({
  endedAt: null,
  expiresAt: { gt: now },
  OR: [{ idleAt: null }, { idleAt: { gt: now } }],
  staff: { deactivatedAt: null },
});

/** What must be given before this sign-in opens anything. */
function awaited(signIn: SignIn, staff: Member): LockedStaff["awaits"] | null {
  if (signIn.awaitsCode) return "code";
  if (signIn.lockedAt) return "password";
  return staff.clinic.requiresTotp && !staff.totpSecret ? "enrolment" : null;
}

function actorFor(backend: Backend, signIn: SignIn, staff: Member): StaffActor | LockedStaff {
  const { id, clinicId, isAdmin, isClinician } = staff;
  const who = { id, clinicId, signInId: signIn.id, isAdmin, isClinician, [BACKEND]: backend };
  const awaits = awaited(signIn, staff);
  return awaits ? { ...who, kind: "locked_staff", awaits } : { ...who, kind: "staff" };
}

/** Those of these sign-ins that have not ended. */
export async function findSignIns(backend: Backend, signInIds: readonly string[]) {
  const found = await backend.db.signIn.findMany({
    where: { id: { in: [...signInIds] }, ...live(backend.now()) },
    include: { staff: { include: { clinic: true } } },
  });
  return found.map((signIn) => actorFor(backend, signIn, signIn.staff));
}

export async function findSignIn(
  backend: Backend,
  signInId: string,
): Promise<StaffActor | LockedStaff | null> {
  return (await findSignIns(backend, [signInId]))[0] ?? null;
}

/** For a staff member whose password, or whose provider's word, has been accepted. */
export async function openSignIn(
  tx: Transaction,
  backend: Backend,
  staff: Member,
  provedAt: Date | null,
) {
  const createdAt = backend.now();
  const awaitsCode = staff.totpSecret !== null;
  const signIn = await tx.signIn.create({
    data: {
      staffId: staff.id,
      createdAt,
      expiresAt: new Date(createdAt.getTime() + SIGN_IN_SECONDS * 1000),
      idleAt: idleDeadline(createdAt, awaitsCode ? MINUTES_TO_GIVE_CODE : staff.clinic.idleMinutes),
      awaitsCode,
      provedAt,
    },
  });
  const actor = actorFor(backend, signIn, staff);
  await audit(tx, actor, { action: "sign_in.started", subjectId: signIn.id });
  return actor;
}

export async function endSignIns(tx: Transaction, staffId: string, at: Date, sparedId?: string) {
  await tx.signIn.updateMany({
    where: { staffId, endedAt: null, ...(sparedId && { id: { not: sparedId } }) },
    data: { endedAt: at },
  });
}
