import type { Clinic, Prisma, SignIn, Staff, Transaction } from "@playpath/db";
import {
  BACKEND,
  type Backend,
  backendOf,
  type LockedStaff,
  type Operator,
  type StaffActor,
  type Visitor,
} from "../auth/actor";
import { type AuditRecord, audit } from "../auth/audit";
import { forbidden, invalid } from "../base/refusal";
import { clinicOf } from "../base/rows";
import { passwordMatches, passwordOf } from "./credentials";
import type { SignInInput } from "./inputs";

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
async function findSignIns(backend: Backend, signInIds: readonly string[]) {
  const found = await backend.db.signIn.findMany({
    where: { id: { in: [...signInIds] }, ...live(backend.now()) },
    include: { staff: { include: { clinic: true } } },
  });
  return found.map((signIn) => actorFor(backend, signIn, signIn.staff));
}

export const findSignIn = async (backend: Backend, signInId: string) =>
  (await findSignIns(backend, [signInId])).at(0) ?? null;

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

// Each sign-in stores its own deadline, so one that has lapsed stays so whatever the limit becomes.

const idleDeadline = (from: Date, idleMinutes: number | null) =>
  idleMinutes === null ? null : new Date(from.getTime() + idleMinutes * 60_000);

/** The deadline of a sign-in that is used now. */
export async function freshDeadline(tx: Transaction, actor: StaffActor | LockedStaff) {
  const { idleMinutes } = await clinicOf(tx, actor);
  return idleDeadline(backendOf(actor).now(), idleMinutes);
}

/** Puts off the idle sign-out. It is one statement, since any request may bring it. */
export async function noteActivity(actor: StaffActor): Promise<void> {
  const { db, now } = backendOf(actor);
  const at = now().toISOString();
  await db.$executeRaw`
    UPDATE "SignIn" s SET "idleAt" = ${at}::timestamptz + c."idleMinutes" * interval '1 minute'
    FROM "Clinic" c
    WHERE s.id = ${actor.signInId}::uuid AND c.id = ${actor.clinicId}::uuid
      AND s."idleAt" > ${at}::timestamptz`;
}

/** Null when the clinic sets no limit. */
export async function readIdleTime(actor: StaffActor): Promise<{ remainingMs: number | null }> {
  const { db, now } = backendOf(actor);
  const { idleAt } = await db.signIn.findUniqueOrThrow({ where: { id: actor.signInId } });
  return { remainingMs: idleAt && Math.max(0, idleAt.getTime() - now().getTime()) };
}

/** Starts the clinic's open sign-ins afresh under a new limit. */
export async function applyIdleLimit(tx: Transaction, actor: StaffActor, minutes: number | null) {
  const now = backendOf(actor).now();
  await tx.signIn.updateMany({
    where: { ...live(now), staff: { clinicId: actor.clinicId }, lockedAt: null, awaitsCode: false },
    data: { idleAt: idleDeadline(now, minutes) },
  });
}

const TICKET_MS = 60_000;
const PREFIX = "socket ticket";

/** Lets a page open a socket as its sign-in. Another site's page cannot get one, as it could a cookie. */
export function issueTicket(actor: StaffActor): string {
  const { keys, now } = backendOf(actor);
  const claim = `${actor.signInId}.${now().getTime() + TICKET_MS}`;
  return keys.seal(`${PREFIX}.${claim}`);
}

export async function redeemTicket(backend: Backend, ticket: string): Promise<StaffActor | null> {
  const [prefix, signInId, expires] = backend.keys.unseal(ticket)?.split(".") ?? [];
  if (prefix !== PREFIX || !signInId || Number(expires) < backend.now().getTime()) return null;
  const staff = await findSignIn(backend, signInId);
  return staff?.kind === "staff" && staff.isClinician ? staff : null;
}

/** Of these sign-ins, the clinicians' that are neither ended nor locked, each with its caseload. */
export async function stillSignedIn(operator: Operator, signInIds: readonly string[]) {
  const backend = backendOf(operator);
  const clinicians = (await findSignIns(backend, signInIds)).filter(
    ({ kind, isClinician }) => kind === "staff" && isClinician,
  );
  const places = await backend.db.careTeamMember.findMany({
    where: { staffId: { in: clinicians.map(({ id }) => id) } },
  });
  const caseloadOf = (staffId: string) =>
    new Set(places.filter((place) => place.staffId === staffId).map((place) => place.learnerId));
  return new Map(clinicians.map(({ id, signInId }) => [signInId, caseloadOf(id)]));
}

const mismatch = () => invalid("That email address and password do not match.");

/** The sign-in comes back locked while it awaits an authenticator app. */
export async function beginSignIn(visitor: Visitor, given: SignInInput) {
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
export async function signIn(visitor: Visitor, given: SignInInput): Promise<StaffActor> {
  const actor = await beginSignIn(visitor, given);
  if (actor.kind === "staff") return actor;
  await signOut(actor);
  throw forbidden("This account also needs a code from an authenticator app.");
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
  if (!accepted) throw invalid("That password is not right.");
}

export async function unlockSignIn(actor: StaffActor | LockedStaff, password: string) {
  if (actor.kind === "locked_staff" && actor.awaits !== "password") {
    throw forbidden("This sign-in needs an authenticator app, not a password.");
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
