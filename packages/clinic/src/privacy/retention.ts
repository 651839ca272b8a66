import { type Clinic, Prisma, type Transaction } from "@playpath/db";
import { DAY_MS } from "@playpath/game-core";
import {
  type Backend,
  backendOf,
  type Operator,
  requireAdmin,
  type StaffActor,
} from "../auth/actor";
import { audit, auditAs } from "../auth/audit";
import { deleteOldReceipts } from "../auth/receipts";
import { deleteOldCounts } from "../auth/throttle";
import { conflict, overtaken } from "../base/refusal";
import { allowErasure, clinicOf, withFreshStatistics } from "../base/rows";
import { erase, lockForErasure, unlinkAudit } from "./erasure";
import { ERASED_LEARNER, type RetentionInput, VIEW_ENDINGS } from "./inputs";

const A_VIEW = `(${VIEW_ENDINGS.join("|")})$`;
/** Who looks after a learner, and how they sort their caseload, is no use of the record. */
const HOUSEKEEPING = [
  "care_team.%",
  "erasure.lapsed",
  "erasure.passed_on",
  "learner.transferred",
  "learner_group.%",
  "template.checked",
];

type Policy = Pick<Clinic, "id" | "retentionMonths">;

/** Archived for the whole period, with no play received and nothing in the record changed. */
async function learnersPast(tx: Transaction, clinic: Policy, now: Date, onlyId?: string) {
  const { id: clinicId, retentionMonths: months } = clinic;
  if (!months) return [];
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT id::text
    FROM "Learner",
         (SELECT ${now}::timestamptz - make_interval(months => ${months}::int) AS began) period
    WHERE "clinicId" = ${clinicId}::uuid AND "archivedAt" <= began
      ${onlyId ? Prisma.sql`AND id = ${onlyId}::uuid` : Prisma.empty}
      AND NOT EXISTS (
        SELECT FROM "PlaySession" WHERE "learnerId" = "Learner".id AND "receivedAt" > began)
      AND NOT EXISTS (
        SELECT FROM "AuditEntry"
        WHERE "learnerId" = "Learner".id AND at > began AND action !~ ${A_VIEW}
          AND action NOT LIKE ALL (${HOUSEKEEPING}::text[]))`;
  return rows.map(({ id }) => id);
}

export async function readRetention(actor: StaffActor) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const { clinicId } = actor;
  const clinic = await clinicOf(db, actor);
  const archived = await db.learner.count({ where: { clinicId, archivedAt: { not: null } } });
  return { months: clinic.retentionMonths, archived };
}

/** How many learners this period would erase straight away. */
export async function previewRetention(actor: StaffActor, months: number) {
  requireAdmin(actor);
  const { db, now } = backendOf(actor);
  const due = await learnersPast(db, { id: actor.clinicId, retentionMonths: months }, now());
  return { erasing: due.length };
}

export async function setRetention(actor: StaffActor, { months, erasing, from }: RetentionInput) {
  requireAdmin(actor);
  const due = months === null ? 0 : (await previewRetention(actor, months)).erasing;
  if (due > erasing) {
    throw conflict(
      `The number of learners that this would erase is now ${due}. Check it, then save again.`,
    );
  }
  await backendOf(actor).db.$transaction(async (tx) => {
    const { count } = await tx.clinic.updateMany({
      where: { id: actor.clinicId, retentionMonths: from },
      data: { retentionMonths: months },
    });
    if (count === 0) throw overtaken("The retention period was");
    await audit(tx, actor, { action: "clinic.retention_changed" });
  });
}

const ROOM_LOG_MS = 7 * DAY_MS;
/** The rest wait for the next sweep, so that a backlog never holds up a shutdown or a clinic. */
const MOST_LEARNERS = 25;
const MOST_ROOMS = 200;

/** Decides again under the lock: the setting may have changed, or another node have got there. */
const eraseIfDue = ({ db, now }: Backend, clinicId: string, learnerId: string) =>
  db.$transaction(async (tx) => {
    await lockForErasure(tx, learnerId);
    const due = await learnersPast(tx, await clinicOf(tx, { clinicId }), now(), learnerId);
    if (due.length === 0) return;
    const author = { clinicId, actorKind: "retention", at: now() };
    await auditAs(tx, author, { action: "learner.erased", learnerId });
    await erase(tx, learnerId, now());
  });

async function eraseLearnersPastRetention(backend: Backend): Promise<void> {
  const { db, now } = backend;
  for (const clinic of await db.clinic.findMany()) {
    const due = await learnersPast(db, clinic, now());
    for (const id of due.slice(0, MOST_LEARNERS)) await eraseIfDue(backend, clinic.id, id);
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
