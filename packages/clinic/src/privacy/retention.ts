import { Prisma, type Transaction } from "@playpath/db";
import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { overtaken, Refusal } from "../base/refusal";
import { type RetentionInput, VIEW_ENDINGS } from "./inputs";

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

interface Period {
  readonly clinicId: string;
  readonly months: number;
  readonly now: Date;
}

/** Archived for the whole period, with no play received and nothing in the record changed. */
export async function learnersPast(tx: Transaction, period: Period, onlyId?: string) {
  const { clinicId, months, now } = period;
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
  const clinic = await db.clinic.findUniqueOrThrow({ where: { id: clinicId } });
  const archived = await db.learner.count({ where: { clinicId, archivedAt: { not: null } } });
  return { months: clinic.retentionMonths, archived };
}

/** How many learners this period would erase straight away. */
export async function previewRetention(actor: StaffActor, months: number) {
  requireAdmin(actor);
  const { db, now } = backendOf(actor);
  const due = await learnersPast(db, { clinicId: actor.clinicId, months, now: now() });
  return { erasing: due.length };
}

export async function setRetention(actor: StaffActor, { months, erasing, from }: RetentionInput) {
  requireAdmin(actor);
  const due = months === null ? 0 : (await previewRetention(actor, months)).erasing;
  if (due > erasing) {
    throw new Refusal(
      "conflict",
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
