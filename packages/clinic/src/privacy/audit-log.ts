import type { AuditEntry, Prisma } from "@playpath/db";
import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { audit, readStaffNames, staffNamesOf } from "../auth/audit";
import { learnersOf } from "../auth/learner-scope";
import { clinicOf } from "../base/rows";
import { releasesOf } from "../content/catalogue";
import { activityAuditId, RULES_SUBJECTS } from "../content/reviews/sign-offs";
import { describeLearner } from "../learners/description";
import { spanOf } from "../outcomes/reports/periods";
import { type AuditCursor, type AuditFilter, ERASED_LEARNER, VIEW_ENDINGS } from "./inputs";

const PAGE = 200;
const EXPORT_PAGE = 2_000;

function doneBy(who: AuditFilter["who"]): Prisma.AuditEntryWhereInput {
  if (who === "everyone") return {};
  if (who === "people") return { actorKind: { not: "device" } };
  return who === "devices" ? { actorKind: "device" } : { actorId: who };
}

function ofKind(what: AuditFilter["what"]): Prisma.AuditEntryWhereInput {
  const views = VIEW_ENDINGS.map((ending) => ({ action: { endsWith: ending } }));
  if (what === "all") return {};
  if (what === "views") return { OR: views };
  return what === "changes" ? { NOT: views } : { action: what };
}

const startingWith = (id: string): Prisma.UuidNullableFilter => ({
  gte: id + "00000000-0000-0000-0000-000000000000".slice(id.length),
  lte: id + "ffffffff-ffff-ffff-ffff-ffffffffffff".slice(id.length),
});

async function matching(actor: StaffActor, { who, what, learnerId, ...days }: AuditFilter) {
  const { timeZone } = await clinicOf(backendOf(actor).db, actor);
  return [
    { clinicId: actor.clinicId, at: spanOf(days, timeZone) },
    doneBy(who),
    ofKind(what),
    learnerId ? { learnerId: startingWith(learnerId) } : {},
  ];
}

const olderThan = ({ at, id }: AuditCursor): Prisma.AuditEntryWhereInput => ({
  at: { lte: at },
  OR: [{ at: { lt: at } }, { id: { lt: BigInt(id) } }],
});

/** Of these learners, the names of an admin's own. The admin role alone opens no clinical record. */
export async function namesKnownTo(admin: StaffActor, ids: readonly string[]) {
  const known = admin.isClinician
    ? await backendOf(admin).db.learner.findMany({
        where: { AND: [learnersOf(admin), { id: { in: [...new Set(ids)] } }] },
      })
    : [];
  return new Map(known.map((learner) => [learner.id, describeLearner(learner).name]));
}

async function describe(actor: StaffActor, rows: readonly AuditEntry[]) {
  const ids = rows.flatMap(({ learnerId }) => learnerId ?? []);
  const learners = await namesKnownTo(actor, ids);
  const staffName = await readStaffNames(backendOf(actor).db, actor);
  const content = await auditedContent(actor, rows);

  return rows.map(({ id, at, actorKind, actorId, action, learnerId, subjectId }) => ({
    id: String(id),
    at: at.toISOString(),
    action,
    actor: { kind: actorKind, id: actorId, name: staffName(actorId) },
    learner: learnerId
      ? {
          id: learnerId,
          name: learners.get(learnerId) ?? null,
          erased: learnerId === ERASED_LEARNER,
        }
      : null,
    subjectId,
    /** The concept, language or activity that was released or reviewed. */
    content: content.get(subjectId ?? "") ?? null,
    /** The member of staff to whom it was done, if that is someone else. */
    colleague: subjectId === actorId ? null : staffName(subjectId),
  }));
}

export type AuditLine = Awaited<ReturnType<typeof describe>>[number];

async function pageOf(
  actor: StaffActor,
  conditions: readonly Prisma.AuditEntryWhereInput[],
  cursor: AuditCursor | null,
  size: number,
) {
  const rows = await backendOf(actor).db.auditEntry.findMany({
    where: { AND: [...conditions, cursor ? olderThan(cursor) : {}] },
    orderBy: [{ at: "desc" }, { id: "desc" }],
    take: size + 1,
  });
  const lines = await describe(actor, rows.slice(0, size));
  const last = rows.length > size ? lines.at(-1) : undefined;
  return { lines, next: last ? { at: last.at, id: last.id } : null };
}

/** Newest first. It is paged by position, so what is logged meanwhile shifts nothing. */
export async function readAuditLog(
  actor: StaffActor,
  filter: AuditFilter,
  cursor: AuditCursor | null = null,
) {
  requireAdmin(actor);
  return pageOf(actor, await matching(actor, filter), cursor, PAGE);
}

/** Every line that matches, a page at a time. */
export async function* exportAuditLog(actor: StaffActor, filter: AuditFilter) {
  requireAdmin(actor);
  const conditions = await matching(actor, filter);
  await audit(backendOf(actor).db, actor, { action: "audit_log.exported" });
  let cursor: AuditCursor | null = null;
  do {
    const { lines, next } = await pageOf(actor, conditions, cursor, EXPORT_PAGE);
    yield lines;
    cursor = next;
  } while (cursor);
}

/** What the log can be searched by: the clinic's staff, and the actions that it holds. */
export async function readAuditChoices(actor: StaffActor) {
  requireAdmin(actor);
  const { clinicId } = actor;
  // Hops along the index from one code to the next, where DISTINCT would read every row.
  const found = await backendOf(actor).db.$queryRaw<{ action: string }[]>`
    WITH RECURSIVE codes AS (
      SELECT min(action) AS action FROM "AuditEntry" WHERE "clinicId" = ${clinicId}::uuid
      UNION ALL
      SELECT (SELECT min(action) FROM "AuditEntry"
              WHERE "clinicId" = ${clinicId}::uuid AND action > codes.action)
      FROM codes WHERE action IS NOT NULL
    )
    SELECT action FROM codes WHERE action IS NOT NULL`;
  return {
    staff: await staffNamesOf(backendOf(actor).db, actor),
    actions: found.map(({ action }) => action),
  };
}

const CHECKSUM_SHOWN = 8;

const nameOf = ({ key, checksum }: { key: string; checksum: string }) =>
  `${key} ${checksum.slice(0, CHECKSUM_SHOWN)}`;

/** Names the releases, sign-offs and activities that these rows are about, by their ids. */
async function auditedContent(actor: StaffActor, rows: readonly AuditEntry[]) {
  const ids = rows
    .filter(({ action }) => /^(release|review)\./.test(action))
    .flatMap(({ subjectId }) => subjectId ?? []);
  const { db } = backendOf(actor);
  const releases = await db.release.findMany({ where: { ...releasesOf(actor), id: { in: ids } } });
  const signOffs = await db.signOff.findMany({
    where: { clinicId: actor.clinicId, id: { in: ids } },
    include: { release: true },
  });
  return new Map<string, string>([
    ...RULES_SUBJECTS.map(({ key }) => [activityAuditId(key), key] as const),
    ...releases.map((release) => [release.id, nameOf(release)] as const),
    ...signOffs.map(({ id, release, activity, rulesVersion, discipline }) => {
      const subject = release ? nameOf(release) : `${activity} v${rulesVersion}`;
      return [id, `${subject} (${discipline})`] as const;
    }),
  ]);
}
