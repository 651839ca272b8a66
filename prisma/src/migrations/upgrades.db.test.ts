import { randomUUID } from "node:crypto";
import { expect, it, onTestFinished } from "vitest";
import { MIGRATIONS_DIR } from "../authoring/paths";
import { withConnection } from "../base/connection";
import { createEmptyDatabase } from "../testing/empty-database";
import { column } from "../testing/fixtures";
import { addRow, ROW_ID } from "../testing/rows";
import { migrate, readMigrations } from "./migrate";

/** A database as the release that ended with this migration left it. */
async function databaseAt(last) {
  const { url, close } = await createEmptyDatabase();
  onTestFinished(close);
  const all = await readMigrations(MIGRATIONS_DIR);
  const apply = (some) => withConnection(url, (connection) => migrate(connection, some));
  await apply(all.filter(({ name }) => name.slice(0, 4) <= last));
  return { url, upgrade: () => apply(all) };
}

it("keeps a chosen level, with who chose it and when, and keeps sign-offs", async () => {
  const { url, upgrade } = await databaseAt("0003");
  for (const table of ["Clinic", "Staff", "Learner", "Release", "SignOff"]) {
    await addRow(url, table);
  }
  await addRow(url, "Assignment", { chosenLevel: 4, chosenAtRevision: 7 });
  await addRow(url, "Assignment", { id: randomUUID() });
  const choice = { action: "assignment.level_chosen", learnerId: ROW_ID, subjectId: ROW_ID };
  await addRow(url, "AuditEntry", { ...choice, at: "2026-02-01T09:00Z" });
  await addRow(url, "AuditEntry", { ...choice, at: "2026-03-01T09:00Z", actorId: ROW_ID });

  await upgrade();
  const choices = `SELECT json_build_array(revision, level, "staffId", "chosenAt" = '2026-03-01T09:00Z')
    FROM "LevelChoice"`;
  expect(await column(url, choices)).toEqual([[7, 4, ROW_ID, true]]);
  expect(await column(url, 'SELECT "releaseId" FROM "SignOff"')).toEqual([ROW_ID]);
});

it("learns from the audit log when an assignment was paused, or its learner archived", async () => {
  const { url, upgrade } = await databaseAt("0018");
  for (const table of ["Clinic", "Learner"]) await addRow(url, table);
  await addRow(url, "Assignment", { timesPerDay: 2, daysPerWeek: 4 });
  await addRow(url, "Assignment", {
    id: randomUUID(),
    position: 9,
    timesPerDay: 1,
    daysPerWeek: 5,
  });
  const log = ["assignment.paused", "learner.archived", "assignment.resumed", "learner.unarchived"];
  const atOf = (index) => Date.UTC(2026, 1, 1 + index);
  for (const [index, action] of log.entries()) {
    const subjectId = action.startsWith("assignment") ? ROW_ID : null;
    await addRow(url, "AuditEntry", {
      action,
      learnerId: ROW_ID,
      subjectId,
      at: new Date(atOf(index)),
    });
  }

  await upgrade();
  const dose = (timesPerDay, daysPerWeek) => (index, paused) => ({
    timesPerDay,
    daysPerWeek,
    paused,
    until: atOf(index),
  });
  const [first, second] = [dose(2, 4), dose(1, 5)];
  expect(await column(url, 'SELECT "earlierDoses" FROM "Assignment" ORDER BY position')).toEqual([
    [first(0, false), first(1, true), first(2, true), first(3, true)],
    [second(1, false), second(3, true)],
  ]);
});

it("gives the default idle limit to a clinic that has none, and to its open sign-ins", async () => {
  const { url, upgrade } = await databaseAt("0024");
  await addRow(url, "Clinic");
  await addRow(url, "Clinic", { id: randomUUID(), idleMinutes: 120 });
  await addRow(url, "Staff");
  const expiresAt = new Date(Date.now() + 3_600_000);
  await addRow(url, "SignIn", { expiresAt });
  await addRow(url, "SignIn", { id: randomUUID(), expiresAt, lockedAt: new Date() });

  await upgrade();
  expect(await column(url, 'SELECT "idleMinutes" FROM "Clinic" ORDER BY 1')).toEqual([30, 120]);
  expect(await column(url, 'SELECT id FROM "SignIn" WHERE "idleAt" > now()')).toEqual([ROW_ID]);
  const audited = `SELECT "clinicId" FROM "AuditEntry" WHERE action = 'clinic.idle_limit_set'`;
  expect(await column(url, audited)).toEqual([ROW_ID]);
});

it("makes stored names show something and reverse nothing, and keeps their joiners", async () => {
  const { url, upgrade } = await databaseAt("0024");
  await addRow(url, "Clinic", { name: "North\u202e\nclinic" });
  await addRow(url, "Staff", { name: "\u3164", email: "ann@example.org" });
  const stored = [
    ["Sam\u202e", "Reed"],
    ["\u200b", "\u200d"],
    ["علی\u200cرضا", "Zoé  O’Neil"],
  ];
  for (const [reference, [firstName, lastName]] of stored.entries()) {
    await addRow(url, "Learner", { id: randomUUID(), reference, firstName, lastName });
  }

  await upgrade();
  const names = 'SELECT ARRAY["firstName", "lastName"] FROM "Learner" ORDER BY reference';
  expect(await column(url, names)).toEqual([["Sam", "Reed"], ["Unnamed", ""], stored[2]]);
  expect(await column(url, 'SELECT name FROM "Clinic"')).toEqual(["North clinic"]);
  expect(await column(url, 'SELECT name FROM "Staff"')).toEqual(["ann@example.org"]);
});

it("counts what the Club holds already, as it would have been counted, and no group's room", async () => {
  const [released, fresh] = [await databaseAt("0024"), await databaseAt("9999")];
  const group = randomUUID();
  for (const { url } of [released, fresh]) {
    await addRow(url, "Player");
    for (const table of ["PlayerDevice", "PlayerResult", "RecoveryCode", "DailyAttempt"]) {
      await addRow(url, table);
    }
    for (const table of ["Room", "RoomTick", "RatingChange", "Tournament", "TournamentEntry"]) {
      await addRow(url, table);
    }
    await addRow(url, "Receipt");
  }
  await addRow(released.url, "Room", { id: group, kind: "group" });
  await addRow(released.url, "RoomTick", { roomId: group });

  await released.upgrade();
  const used = ({ url }) => column(url, 'SELECT sum(bytes)::int FROM "ClubUsage"');
  expect((await used(released))[0]).toBeGreaterThan(7_000);
  expect(await used(released)).toEqual(await used(fresh));
  const isRecent = `SELECT "seenAt" > now() - interval '1 hour' FROM "Player"`;
  expect(await column(released.url, isRecent)).toEqual([true]);
});
