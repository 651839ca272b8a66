// The last step of a restore, inside its transaction: what was removed since is removed again.

import { Prisma, type Transaction } from "@playpath/db";
import type { KeptRemoval } from "@playpath/db/server";
import { backendOf, type Operator } from "../../auth/actor";
import { auditAs } from "../../auth/audit";
import { removalSubject } from "../../base/rows";
import { JOINED } from "../../staff/credentials";
import {
  CLINIC_RULES,
  concernSchema,
  LEARNER_RULES,
  RESTORE,
  type Reapplying,
  STAFF_RULES,
} from "./rules";

/** `removals` holds the latest word on each thing, oldest first. Other clinics' are passed over. */
export async function reapplyRemovals(
  tx: Transaction,
  removals: readonly KeptRemoval[],
  now: Date,
) {
  // Every trigger must have fired before the removals get their own times back.
  await tx.$executeRaw`SET CONSTRAINTS ALL IMMEDIATE`;
  const clinicIds = (await tx.clinic.findMany()).map(({ id }) => id);
  const linksEnded = await endWaysIn(tx, now);
  for (const clinicId of clinicIds) {
    await auditAs(tx, { clinicId, actorKind: RESTORE, at: now }, { action: "clinic.restored" });
  }
  const joined = await tx.staff.findMany({ where: JOINED, select: { id: true } });
  const news = await newTo(tx, removals);
  const tally = await applyEach(tx, news, now);
  await keep(tx, news);

  const staffToLink = await tx.staff.count({
    where: { id: { in: joined.map(({ id }) => id) }, deactivatedAt: null, NOT: JOINED },
  });
  const admin = { isAdmin: true, deactivatedAt: null, ...JOINED };
  const without = await tx.clinic.findMany({ where: { staff: { none: admin } } });
  return {
    ...tally,
    clinicIds,
    /** Invitations and reset links that were open. */
    linksEnded,
    /** Staff whose only way in is a single sign-on that was linked after the backup. */
    staffToLink,
    clinicsWithoutAdmin: without.map(({ name }) => name),
  };
}
export type Reapplied = Awaited<ReturnType<typeof reapplyRemovals>>;

/** Any of them may have been ended, used or withdrawn since, whatever the removals say. */
async function endWaysIn(tx: Transaction, now: Date): Promise<number> {
  await tx.signIn.updateMany({ where: { endedAt: null }, data: { endedAt: now } });
  const open = { expiresAt: { gt: now } };
  return (await tx.accountLink.updateMany({ where: open, data: { expiresAt: now } })).count;
}

const asRows = (removals: readonly KeptRemoval[]) =>
  Prisma.sql`jsonb_populate_recordset(NULL::"Removal", ${JSON.stringify(removals)}::jsonb)`;

/** Those of the restored clinics' removals that are later than what the backup knew. */
async function newTo(tx: Transaction, removals: readonly KeptRemoval[]) {
  const rows = await tx.$queryRaw<{ place: number }[]>`
    SELECT ordinality::int - 1 AS place FROM ${asRows(removals)} WITH ORDINALITY AS given
      JOIN "Clinic" ON "Clinic".id = given."clinicId"
      LEFT JOIN "Removal" known USING (subject, kind, item, "clinicId")
    WHERE known.at IS NULL OR known.at < given.at ORDER BY 1`;
  return rows.flatMap(({ place }) => removals[place] ?? []);
}

async function applyEach(tx: Transaction, news: KeptRemoval[], now: Date) {
  const result = {
    /** How many changes were made, by their audit action. */
    changes: new Map<string, number>(),
    /** The ids of learners who need a person, by why. */
    flagged: { clinician: new Set<string>(), concern: new Set<string>() },
    /** When each was reported, of concerns about learners whom the backup lacks. */
    concernsOfStrangers: [] as string[],
    /** Removals of kinds that only a newer version knows. They are kept, and not applied. */
    notUnderstood: 0,
  };
  const bySubject = (rows: { id: string }[]) =>
    new Map(rows.map(({ id }) => [removalSubject(id), id]));
  const staffIds = bySubject(await tx.staff.findMany({ select: { id: true } }));
  const learnerIds = bySubject(await tx.learner.findMany({ select: { id: true } }));

  // Staff come first, since who is left on a care team depends on them.
  const isOfStaff = ({ kind }: KeptRemoval) => kind in STAFF_RULES;
  for (const removal of [...news.filter(isOfStaff), ...news.filter((one) => !isOfStaff(one))]) {
    const { clinicId, subject, kind, item, state } = removal;
    const reapplying: Reapplying = {
      ...{ tx, clinicId, item, state, now, at: new Date(removal.at) },
      async log(record) {
        await auditAs(tx, { clinicId, actorKind: RESTORE, at: now }, record);
        result.changes.set(record.action, (result.changes.get(record.action) ?? 0) + 1);
      },
      flag: (need, learnerId) => result.flagged[need].add(learnerId),
    };

    if (STAFF_RULES[kind]) {
      const id = staffIds.get(subject);
      const staff = id && (await tx.staff.findFirst({ where: { id, clinicId } }));
      if (staff) await STAFF_RULES[kind](reapplying, staff);
    } else if (LEARNER_RULES[kind]) {
      const id = learnerIds.get(subject);
      if (id && (await tx.learner.count({ where: { id, clinicId } }))) {
        await LEARNER_RULES[kind](reapplying, id);
      } else if (!id && kind === "concern" && concernSchema.parse(state).holds) {
        result.concernsOfStrangers.push(removal.at);
      }
    } else if (CLINIC_RULES[kind]) await CLINIC_RULES[kind](reapplying);
    else result.notUnderstood++;
  }
  return result;
}

/** With the times at which they first happened, so that a later word found elsewhere still wins. */
async function keep(tx: Transaction, removals: readonly KeptRemoval[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Removal" (subject, kind, item, "clinicId", state, at)
    SELECT subject, kind, item, "clinicId", coalesce(state, 'null'), at FROM ${asRows(removals)}
    ON CONFLICT ON CONSTRAINT "Removal_pkey" DO UPDATE SET state = excluded.state, at = excluded.at`;
  await tx.$executeRaw`
    DELETE FROM "Removal" WHERE kind <> 'erasure'
      AND subject IN (SELECT subject FROM "Removal" WHERE kind = 'erasure')`;
}

/** Changes whenever the removals do, in whatever order their transactions commit. */
export async function removalsMark(operator: Operator): Promise<string> {
  const [{ mark }] = await backendOf(operator).db.$queryRaw<[{ mark: string }]>`
    SELECT concat(count(*), ' ', sum(at - 'epoch')) AS mark FROM "Removal"`;
  return mark;
}
