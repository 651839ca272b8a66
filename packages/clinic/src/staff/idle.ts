// Each sign-in stores its own deadline, so one that has lapsed stays so whatever the limit becomes.
import type { Transaction } from "@playpath/db";
import { backendOf, type LockedStaff, type StaffActor } from "../auth/actor";

export const idleDeadline = (from: Date, idleMinutes: number | null) =>
  idleMinutes === null ? null : new Date(from.getTime() + idleMinutes * 60_000);

/** The deadline of a sign-in that is used now. */
export async function freshDeadline(tx: Transaction, actor: StaffActor | LockedStaff) {
  const { idleMinutes } = await tx.clinic.findUniqueOrThrow({ where: { id: actor.clinicId } });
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
    where: {
      staff: { clinicId: actor.clinicId },
      endedAt: null,
      expiresAt: { gt: now },
      lockedAt: null,
      awaitsCode: false,
      OR: [{ idleAt: null }, { idleAt: { gt: now } }],
    },
    data: { idleAt: idleDeadline(now, minutes) },
  });
}
