import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import * as clinic from "../index";
import { costliestQuery, openTestWorld } from "../testing";

const SIZE = 1_500;
const TABLES = ["Learner", "CareTeamMember", "Link", "Assignment", "AuditEntry"];

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);

const rosterOf = (length, name = "Sam") =>
  Buffer.from(
    `name,id\n${Array.from({ length }, (_, at) => `${name} Lee,${name}${at}`).join("\n")}`,
  );
const believedRows = async (table) =>
  (await db.$queryRaw`SELECT reltuples::int AS n FROM pg_class WHERE relname = ${table}`)[0].n;

/** In SQL, so that the planner hears nothing of it. Every third learner has a game. */
async function growUnnoticed({ id, clinicId }, assignmentId) {
  await db.$executeRaw`
    WITH added AS (
      INSERT INTO "Learner" (id, "clinicId", "firstName", "lastName", reference, language, "timeZone", avatar, "createdAt")
      SELECT gen_random_uuid(), ${clinicId}::uuid, 'Copy', n, n, 'en', 'UTC', 'leaf', now()
      FROM generate_series(1, ${SIZE}::int) n RETURNING id, reference
    ), teams AS (
      INSERT INTO "CareTeamMember" ("learnerId", "staffId") SELECT id, ${id}::uuid FROM added
    ), links AS (
      INSERT INTO "Link" (id, "learnerId", "tokenHash", "codeHash", sealed, "createdAt")
      SELECT id, id, id, id, '', now() FROM added
    )
    INSERT INTO "Assignment" SELECT copy.* FROM "Assignment" game, added,
      jsonb_populate_record(game, jsonb_build_object(
        'id', added.id, 'learnerId', added.id, 'createdAt', now() - interval '30 days')) copy
    WHERE game.id = ${assignmentId}::uuid AND added.reference::int % 3 = 0`;
}

describe("with stale statistics, no query is quadratic", () => {
  beforeAll(async () => {
    for (const table of TABLES) {
      await db.$executeRawUnsafe(`ALTER TABLE "${table}" SET (autovacuum_enabled = false)`);
    }
  });

  it.each([
    ["in a clinic that was never analysed", false],
    ["in a new clinic beside a large one", true],
    ["in a third", true],
  ])("%s", async (_when, analysed) => {
    if (analysed) await db.$executeRaw`ANALYZE`;
    const { clinician, admin } = await world.addClinic();
    const { assignmentId, playAndUpload } = await world.enrol(clinician, { trials: 2 });
    await playAndUpload();
    await growUnnoticed(clinician, assignmentId);

    const reads = {
      today: () => clinic.readToday(clinician),
      concerns: () => clinic.unseenConcerns(clinician),
      playing: () => clinic.playingNow(clinician),
      caseload: () => clinic.readCaseload(clinician),
      search: () => clinic.listLearners(clinician, { q: "copy" }),
      avatars: () => clinic.countAvatars(clinician),
      similar: () =>
        clinic.findSimilarLearners(clinician, { firstName: "A", lastName: "B", reference: "" }),
      roster: () => clinic.previewRoster(clinician, rosterOf(1), {}),
      people: () => clinic.listPeople(admin),
      audit: () => clinic.readAuditLog(admin, { who: "everyone", what: "all" }),
      impact: () => clinic.previewForbiddingPilots(admin),
      erasures: () => clinic.listErasureRequests(admin),
      retention: () => clinic.previewRetention(admin, 1),
    };
    for (const [name, read] of Object.entries(reads)) {
      const { plan, rows } = await costliestQuery(world.databaseUrl, read);
      expect.soft(rows, `${name}: ${plan}`).toBeLessThan(50 * SIZE);
    }
  });
});

describe("a large roster", () => {
  let clinician: clinic.StaffActor;
  beforeAll(async () => {
    ({ clinician } = await world.addClinic());
    await clinic.importRoster(clinician, rosterOf(SIZE), {});
  });

  it("is known to the planner as soon as it is imported", async () => {
    expect(await believedRows("Learner")).toBe(await db.learner.count());
    expect(await believedRows("CareTeamMember")).toBe(await db.careTeamMember.count());
  });

  it("is folded on Today, with its true total, and hides no concern", async () => {
    const { playAndUpload, learnerId } = await world.enrol(clinician, { trials: 2 });
    for (let seed = 1; seed <= 12; seed++) await playAndUpload({ seed });
    await db.playSession.updateMany({ where: { learnerId }, data: { concern: "fall" } });

    const today = await clinic.readToday(clinician);
    expect(today.learners).toBe(SIZE + 1);
    expect(today.sections).toEqual([
      { kind: "urgent", shown: 12, total: 12 },
      { kind: "no_program", shown: 10, total: SIZE },
    ]);
    expect(today.attention).toHaveLength(22);
    const { attention } = await clinic.readToday(clinician, { shown: { no_program: 60 } });
    expect(attention).toHaveLength(72);
    expect(attention.slice(0, 22)).toEqual(today.attention);
  });

  it("is listed in pages that miss nobody, and searched as a whole", async () => {
    const ids = [];
    for (let cursor = 0; cursor !== null; ) {
      const page = await clinic.readCaseload(clinician, { show: "no_program", cursor });
      expect(page.count).toBe(SIZE);
      expect(page.learners.length).toBeLessThanOrEqual(200);
      ids.push(...page.learners.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    expect([ids.length, new Set(ids).size]).toEqual([SIZE, SIZE]);

    const q = `sam${SIZE - 1}`;
    const last = [{ reference: `Sam${SIZE - 1}` }];
    expect(await clinic.listLearners(clinician, { q })).toMatchObject(last);
    expect(await clinic.readCaseload(clinician, { q })).toMatchObject({ count: 1, learners: last });
    expect(await clinic.listLearners(clinician, { q: "sam" })).toHaveLength(100);
    expect((await clinic.readCohorts(clinician)).noProgram).toEqual({ size: SIZE, learnerIds: [] });
  });

  it("that is imported twice at once is added once", async () => {
    const roster = rosterOf(900, "Ana");
    const both = await Promise.all([1, 2].map(() => clinic.importRoster(clinician, roster, {})));
    expect(both[0].added + both[1].added).toBe(900);
    expect(await db.learner.count({ where: { firstName: "Ana" } })).toBe(900);
  });

  it("that fails keeps a learner who is already in use, and says so", async () => {
    const roster = rosterOf(900, "Ben");
    await db.$executeRaw`ALTER TABLE "Learner" ADD CONSTRAINT fails CHECK (reference <> 'Ben899')`;
    // As if a clinician had opened the first learner between two batches.
    await db.$executeRaw`
      CREATE FUNCTION use_learner() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO "AuditEntry" ("clinicId", "actorKind", action, "learnerId", at)
        VALUES (NEW."clinicId", 'staff', 'learner.read', NEW.id, now());
        RETURN NEW;
      END $$`;
    await db.$executeRaw`
      CREATE TRIGGER used AFTER INSERT ON "Learner"
      FOR EACH ROW WHEN (NEW.reference = 'Ben0') EXECUTE FUNCTION use_learner()`;
    await expect(clinic.importRoster(clinician, roster, {})).rejects.toThrow(
      "stopped with 1 of its learners added",
    );
    await db.$executeRaw`ALTER TABLE "Learner" DROP CONSTRAINT fails`;
    expect(await clinic.importRoster(clinician, roster, {})).toEqual({ added: 899, known: 1 });
  });
});

it("hands over a whole roster, with a line in the log for each learner", async () => {
  const { clinician, colleague, admin } = await world.addClinic();
  await clinic.importRoster(clinician, rosterOf(500), {});
  await clinic.deactivateStaff(admin, { staffId: clinician.id, successorId: colleague.id });
  expect((await clinic.readCaseload(colleague)).count).toBe(500);
  const where = { action: "care_team.reassigned", actorId: admin.id, subjectId: colleague.id };
  expect(await db.auditEntry.groupBy({ by: ["learnerId"], where })).toHaveLength(500);
});

it("tells the planner of an erasure at once", async () => {
  const { clinician, admin } = await world.addClinic();
  const { learnerId } = await world.enrol(clinician);
  await db.$executeRaw`
    INSERT INTO "Note" (id, "learnerId", "createdAt")
    SELECT gen_random_uuid(), ${learnerId}::uuid, now() FROM generate_series(1, 500)`;
  await db.$executeRaw`ANALYZE "Note"`;
  await clinic.requestErasure(clinician, { learnerId, confirmation: "Test Learner" });
  await clinic.approveErasure(admin, { learnerId, confirmation: "erase" });
  expect(await believedRows("Note")).toBe(0);
});
