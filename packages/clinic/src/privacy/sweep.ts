import { type Backend, backendOf, type Operator } from "../auth/actor";
import { deleteOldReceipts } from "../auth/receipts";
import { deleteOldCounts } from "../auth/throttle";
import { withFreshStatistics } from "../base/bulk-change";
import { allowErasure } from "../base/sql";
import { erase, holdLearner, unlinkAudit } from "./erase";
import { ERASED_LEARNER } from "./inputs";
import { learnersPast } from "./retention";

const DAY_MS = 24 * 60 * 60_000;
const ROOM_LOG_MS = 7 * DAY_MS;
/** The rest wait for the next sweep, so that a backlog never holds up a shutdown or a clinic. */
const MOST_LEARNERS = 25;
const MOST_ROOMS = 200;

/** Decides again under the lock: the setting may have changed, or another node have got there. */
const eraseIfDue = ({ db, now }: Backend, clinicId: string, learnerId: string) =>
  db.$transaction(async (tx) => {
    await holdLearner(tx, learnerId);
    const { retentionMonths: months } = await tx.clinic.findUniqueOrThrow({
      where: { id: clinicId },
    });
    const due = months ? await learnersPast(tx, { clinicId, months, now: now() }, learnerId) : [];
    if (due.length === 0) return;
    await tx.auditEntry.createMany({
      data: { clinicId, actorKind: "retention", action: "learner.erased", learnerId, at: now() },
    });
    await erase(tx, learnerId, now());
  });

async function eraseLearnersPastRetention(backend: Backend): Promise<void> {
  const { db, now } = backend;
  for (const { id: clinicId, retentionMonths: months } of await db.clinic.findMany()) {
    const due = months ? await learnersPast(db, { clinicId, months, now: now() }) : [];
    for (const id of due.slice(0, MOST_LEARNERS)) await eraseIfDue(backend, clinicId, id);
  }
}

/** On a database server, a read that overlapped an erasure can log the learner's id after it. */
async function unlinkLateAudit({ db, now }: Backend): Promise<void> {
  const late = await db.$queryRaw<{ learnerId: string }[]>`
    SELECT DISTINCT "learnerId"::text FROM "AuditEntry"
    WHERE "clinicId" = ANY (ARRAY(SELECT id FROM "Clinic"))
      AND at > ${new Date(now().getTime() - DAY_MS)} AND "learnerId" <> ${ERASED_LEARNER}::uuid
      AND NOT EXISTS (SELECT FROM "Learner" WHERE id = "learnerId")`;
  for (const { learnerId } of late) {
    await db.$transaction(async (tx) => {
      await allowErasure(tx);
      await unlinkAudit(tx, learnerId);
    });
  }
}

/** A room closes only once all that follows from it is written. A bracket still names its rooms. */
async function deleteOldRooms({ db, now }: Backend): Promise<void> {
  const rooms = await db.room.findMany({
    where: { closedAt: { lt: new Date(now().getTime() - ROOM_LOG_MS) }, fixture: null },
    select: { id: true },
    take: MOST_ROOMS,
  });
  const ids = { in: rooms.map(({ id }) => id) };
  await db.$transaction(async (tx) => {
    await tx.ratingChange.deleteMany({ where: { roomId: ids } });
    await tx.room.deleteMany({ where: { id: ids } });
  });
}

/** Deletes what has been kept long enough. It is safe to repeat, and on several nodes at once. */
export async function sweep(operator: Operator): Promise<void> {
  const backend = backendOf(operator);
  await deleteOldRooms(backend);
  await deleteOldReceipts(backend);
  await deleteOldCounts(backend);
  await unlinkLateAudit(backend);
  await withFreshStatistics(backend.db, eraseLearnersPastRetention(backend));
}
