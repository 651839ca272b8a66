import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as clinic from "@playpath/clinic";
import { openBackup, openDatabase } from "@playpath/clinic/database";
import { createManagedDatabase, MIGRATIONS_DIR as migrationsDir } from "@playpath/clinic/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { identityOf } from "../installation/data-folder";
import { readSettings } from "../installation/settings";
import { backUp } from "./back-up";
import { RELEASED, unpackReleasedFolder } from "./fixtures/released";
import { restore } from "./restore";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const root = mkdtempSync(join(tmpdir(), "playpath-test-"));
beforeAll(() => {
  for (const method of ["log", "error"]) vi.spyOn(console, method).mockImplementation(() => {});
});
afterAll(() => {
  vi.restoreAllMocks();
  rmSync(root, { recursive: true, force: true });
});

const newFolder = () => mkdtempSync(join(root, "data-"));

function releasedFolder() {
  const data = newFolder();
  unpackReleasedFolder(data);
  return readSettings({ data }, {});
}

async function emptyServer() {
  const server = await createManagedDatabase();
  onTestFinished(server.close);
  return readSettings({ data: newFolder() }, { DATABASE_URL: server.url });
}

/** From a copy, so that no other fixture lies beside it as a newer backup. */
async function restoreFixture(settings, name) {
  const file = join(newFolder(), name);
  copyFileSync(fixture(name), file);
  return (await restore(settings, { file, replace: true, migrationsDir })).join("\n");
}

/** Each table's rows, with every value as PostgreSQL writes it. */
async function rowsIn(file) {
  const backup = await openBackup(file);
  const tables = {};
  for await (const { table, columns, rows } of backup.batches) {
    const named = rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
    tables[table] = [...(tables[table] ?? []), ...named];
  }
  await backup.close();
  return tables;
}

async function rowsOf(settings) {
  const file = join(newFolder(), "now.playpath");
  await backUp(settings, { file });
  return rowsIn(file);
}

/** Every row is still there, with every column but those that are meant to change. */
function expectWhole(before, after, changing) {
  expect(Object.keys(before).length).toBeGreaterThan(15);
  for (const [table, rows] of Object.entries(before)) {
    const columns = Object.keys(rows[0]).filter((name) => !changing.includes(`${table}.${name}`));
    const asText = (row) => JSON.stringify(columns.map((name) => row[name]));
    const kept = new Set((after[table] ?? []).map(asText));
    expect(
      rows.map(asText).filter((row) => !kept.has(row)),
      table,
    ).toEqual([]);
    if (table !== "AuditEntry") expect(after[table], table).toHaveLength(rows.length);
  }
}

/** Learners who share an avatar get different ones, and a clinic with no idle limit gets one. */
const UPGRADED = ["Learner.avatar", "Clinic.idleMinutes", "SignIn.idleAt"];

describe("what an earlier version stored opens whole", () => {
  it.each(["0018.playpath", "released.playpath"])("in the backup %s", async (name) => {
    const settings = await emptyServer();
    await restoreFixture(settings, name);
    const ended = ["SignIn.endedAt", "AccountLink.expiresAt"];
    expectWhole(await rowsIn(fixture(name)), await rowsOf(settings), [...UPGRADED, ...ended]);
  });

  it("in the released data folder", async () => {
    const settings = releasedFolder();
    const before = await rowsOf(settings);
    await (await openDatabase({ ...settings, migrationsDir })).close();
    expectWhole(before, await rowsOf(settings), UPGRADED);
  });
});

async function expectRemoved(settings) {
  const database = await openDatabase({ ...settings, migrationsDir });
  const { secret } = identityOf(settings);
  const service = clinic.openService({ databaseUrl: database.url, secret });
  try {
    const { email, password, oldPassword, learnerId, erasedId, withdrawnId } = RELEASED;
    const signIn = (details) => clinic.signIn(service.visitor("test"), details);
    await expect(signIn({ email: "leaver@example.org", password: oldPassword })).rejects.toThrow();
    await expect(signIn({ email, password: oldPassword })).rejects.toThrow();
    const clinician = await signIn({ email, password });

    await expect(clinic.listNotes(clinician, erasedId)).rejects.toThrow("not found");
    expect(await clinic.readLink(clinician, withdrawnId)).toBeNull();
    await expect(clinic.replaceLink(clinician, withdrawnId)).rejects.toThrow("was withdrawn");
    expect(await clinic.readCareTeam(clinician, learnerId)).toMatchObject([{ isYou: true }]);
    expect((await service.device(RELEASED.credential)).kind).toBe("device");
  } finally {
    await service.close().finally(database.close);
  }
}

describe("what was removed under the released version stays removed", () => {
  it("when its database is the one replaced", async () => {
    const settings = releasedFolder();
    expect(await restoreFixture(settings, "released.playpath")).toContain("Learners erased: 1");
    await expectRemoved(settings);
  });

  it("when only a newer backup of its own knows", async () => {
    const settings = await emptyServer();
    const file = join(settings.dataDir, "backups/newer.playpath");
    mkdirSync(join(settings.dataDir, "backups"));
    await backUp(releasedFolder(), { file });
    expect(await restoreFixture(settings, "released.playpath")).toContain(`${file}, last in use`);
    await expectRemoved(settings);
  });
});
