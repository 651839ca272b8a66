import { guaranteed } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { activeLearnersOf, caseloadSql } from "../auth/learner-scope";
import { describeLearner } from "../learners/description";
import { MAX_SELECTION } from "../learners/inputs";
import { byName, EVERYONE, findLearners, SHOWS, type Sortable, type View, viewOf } from "./view";

/** So that a page can be selected whole. */
const PAGE_SIZE = MAX_SELECTION;
const MOST_FOUND = 100;

/**
 * The whole caseload by name, archived learners included, in as few columns as will do. It is
 * searched and sorted here, because neither database can be relied on for accents and alphabets.
 */
async function readSortable(actor: StaffActor) {
  const { db } = backendOf(actor);
  const caseload = caseloadSql(actor);
  const groups = await db.learnerGroup.findMany({
    where: { staffId: actor.id, deletedAt: null },
    select: { id: true, name: true },
  });
  const learners = await db.$queryRaw<(Sortable & { lastDateUncertain: boolean })[]>`
    SELECT id, trim("firstName" || ' ' || "lastName") AS name,
      coalesce(nullif("lastName", ''), "firstName") AS "familyName",
      coalesce(reference, '') AS reference, "archivedAt" IS NOT NULL AS archived, program.*,
      ARRAY(SELECT "groupId"::text FROM "LearnerGroupMember" WHERE "learnerId" = learner.id
              AND "groupId" = ANY(${groups.map(({ id }) => id)}::uuid[])) AS "groupIds",
      "sharedAt" IS NOT NULL AND EXISTS (
        SELECT FROM "CareTeamMember" JOIN "Staff" ON "Staff".id = "staffId"
        WHERE "learnerId" = learner.id AND "staffId" <> ${actor.id}::uuid
          AND "isClinician" AND "deactivatedAt" IS NULL) AS "sharedWithMe",
      play."startedAt" AS "lastPlayedAt", play."dateUncertain" IS TRUE AS "lastDateUncertain"
    FROM (${caseload}) learner
    CROSS JOIN LATERAL (
      SELECT count(*)::int AS assignments, bool_and(paused) IS TRUE AS paused,
        coalesce(array_agg(activity ORDER BY position), '{}') AS activities
      FROM "Assignment" WHERE "learnerId" = learner.id AND "removedAt" IS NULL) program
    LEFT JOIN LATERAL (
      SELECT "startedAt", "dateUncertain" FROM "PlaySession"
      WHERE "learnerId" = learner.id AND NOT "justTrying"
      ORDER BY "startedAt" DESC LIMIT 1) play ON true`;
  await audit(db, actor, { action: "caseload.read" });
  return {
    groups: groups.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
    learners: learners.sort(byName),
  };
}

/** Fills these learners out, in the same order. One who has just been erased is left out. */
async function describe<Row extends { id: string }>(actor: StaffActor, rows: readonly Row[]) {
  const found = await backendOf(actor).db.learner.findMany({
    where: { id: { in: rows.map(({ id }) => id) } },
  });
  const byId = new Map(found.map((learner) => [learner.id, describeLearner(learner)]));
  return rows
    .filter(({ id }) => byId.has(id))
    .map((row) => ({ ...row, ...guaranteed(byId.get(row.id), "a learner") }));
}

/** Learners to be acted on together. It has their ids only if there are few enough for that. */
const cohortOf = (learners: readonly Sortable[]) => ({
  size: learners.length,
  learnerIds: learners.length > MAX_SELECTION ? [] : learners.map(({ id }) => id),
});

/** One page of a view of the caseload. Every count is of all pages. */
export async function readCaseload(
  actor: StaffActor,
  { cursor, ...asked }: Partial<View> & { cursor?: number | null | undefined } = {},
) {
  const { db, now } = backendOf(actor);
  const { groups, learners: all } = await readSortable(actor);
  // A bookmark may name a group that has been deleted.
  const group = groups.find(({ id }) => id === asked.group)?.id ?? "";
  const { learners, matching } = viewOf(all, { ...EVERYONE, ...asked, group }, +now());
  const end = (cursor ?? 0) + PAGE_SIZE;
  const page = await describe(actor, learners.slice(cursor ?? 0, end));
  const colleagues = await db.careTeamMember.findMany({
    where: {
      learnerId: { in: page.map(({ id }) => id) },
      staff: { id: { not: actor.id }, isClinician: true, deactivatedAt: null },
    },
    include: { staff: { select: { name: true } } },
    orderBy: { staff: { name: "asc" } },
  });
  const current = all.filter(({ archived }) => !archived);

  return {
    /** Whatever the view. */
    totals: { current: current.length, archived: all.length - current.length },
    count: learners.length,
    /** Here and in `groups`, how many would be listed with that choice. */
    shows: SHOWS.map((show) => ({ show, count: matching({ show }).length })),
    groups: groups.map((one) => ({ ...one, count: matching({ group: one.id }).length })),
    /** Of the view's group, whatever its other filters. */
    members: cohortOf(current.filter(({ groupIds }) => groupIds.includes(group))),
    learners: page.map(({ familyName: _, activities, lastPlayedAt, ...learner }) => ({
      ...learner,
      activities: [...new Set(activities)],
      lastPlayedAt: lastPlayedAt?.toISOString() ?? null,
      colleagues: colleagues.flatMap((one) => (one.learnerId === learner.id ? one.staff.name : [])),
    })),
    nextCursor: end < learners.length ? end : null,
  };
}

/** The ready-made sets of current learners to whom a template can be assigned. */
export async function readCohorts(actor: StaffActor) {
  const { groups, learners } = await readSortable(actor);
  const { matching } = viewOf(learners, EVERYONE, +backendOf(actor).now());
  return {
    groups: groups.map((group) => ({ ...group, ...cohortOf(matching({ group: group.id })) })),
    noProgram: cohortOf(matching({ show: "no_program" })),
    everyone: cohortOf(matching()),
  };
}

/** The best matches for a search, or with none the first by name. */
export async function listLearners(actor: StaffActor, { q = "", withArchived = false } = {}) {
  const { db } = backendOf(actor);
  const names = await db.$queryRaw<Pick<Sortable, "id" | "name" | "reference">[]>`
    SELECT id, trim("firstName" || ' ' || "lastName") AS name, coalesce(reference, '') AS reference
    FROM (${caseloadSql(actor)}) learner WHERE ${withArchived} OR "archivedAt" IS NULL`;
  await audit(db, actor, { action: "caseload.read" });
  return describe(actor, findLearners(names.sort(byName), q).slice(0, MOST_FOUND));
}

/** How many current learners have each avatar that is in use. It names nobody, so is not audited. */
export async function countAvatars(actor: StaffActor): Promise<Partial<Record<string, number>>> {
  const uses = await backendOf(actor).db.learner.groupBy({
    by: ["avatar"],
    where: activeLearnersOf(actor),
    _count: true,
  });
  return Object.fromEntries(uses.map(({ avatar, _count }) => [avatar, _count]));
}
