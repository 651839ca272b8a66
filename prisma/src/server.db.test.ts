import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { MIGRATIONS_DIR } from "./authoring/paths";
import { openScratch } from "./authoring/scratch";
import { checkServer } from "./base/connection";
import type { RunningDatabase } from "./embedded/gate";
import { DatabaseError, openBackup, openDatabase } from "./server";
import { createEmptyDatabase } from "./testing/empty-database";
import { column, migrationsFolder, temporaryFolder } from "./testing/fixtures";

// Unlike the server in TEST_DATABASE_URL, this one is sure to ask for a password.
let guarded: RunningDatabase;
beforeAll(async () => {
  guarded = await openScratch();
});
afterAll(() => guarded.close());

const changed = (parts) => Object.assign(new URL(guarded.url), parts).href;

async function refusal(databaseUrl, migrationsDir = MIGRATIONS_DIR) {
  const dataDir = await temporaryFolder();
  const error = await openDatabase({ dataDir, databaseUrl, migrationsDir }).catch((e) => e);
  expect(error).toBeInstanceOf(DatabaseError);
  expect(error.message).not.toMatch(/\n|hunter2/);
  expect(error.message).not.toContain(new URL(guarded.url).password);
  return error.message;
}

it("migrates the server in DATABASE_URL and stores nothing in the data folder", async () => {
  const server = await createEmptyDatabase();
  try {
    const dataDir = await temporaryFolder();
    const options = { dataDir, databaseUrl: server.url, migrationsDir: MIGRATIONS_DIR };
    const database = await openDatabase(options);
    await database.close();

    expect(database).toMatchObject({ url: server.url, embedded: false });
    expect(await column(server.url, 'SELECT count(*)::int FROM "Clinic"')).toEqual([0]);
    expect(await readdir(dataDir)).toEqual([]);
  } finally {
    await server.close();
  }
});

it("backs a server up before it migrates, also when several nodes start together", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const server = await createEmptyDatabase();
  onTestFinished(server.close);
  const options = { dataDir: await temporaryFolder(), databaseUrl: server.url };
  const first = { "0001_first": "CREATE TABLE a AS SELECT 1 AS n" };
  await openDatabase({ ...options, migrationsDir: await migrationsFolder(first) });

  const migrationsDir = await migrationsFolder({ ...first, "0002_next": "UPDATE a SET n = 2" });
  await Promise.all([1, 2, 3].map(() => openDatabase({ ...options, migrationsDir })));
  const folder = join(options.dataDir, "backups");
  expect(await readdir(folder)).toEqual(["before-0002_next.playpath"]);
  const backup = await openBackup(join(folder, "before-0002_next.playpath"));
  onTestFinished(backup.close);
  expect(backup.header.migrations).toMatchObject([{ name: "0001_first" }]);
  expect(await column(server.url, "TABLE a")).toEqual([2]);
});

it.each([
  "hunter2",
  "mysql://user:hunter2@db.invalid/playpath",
  "postgresql://user:hunter2@db.invalid:port/playpath",
  "postgresql://user:12/hunter2==@db.invalid/playpath",
  "postgresql://user:12#hunter2@db.invalid/playpath",
])("explains the malformed address %s", async (url) => {
  expect(await refusal(url)).toMatch(/^DATABASE_URL must look like/);
});

it("names a server that hangs up or is not there", async () => {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const url = changed({ port, password: "hunter2" });
  expect(await refusal(url)).toContain(`Cannot reach PostgreSQL at 127.0.0.1:${port}`);

  await once(server.close(), "close");
  expect(await refusal(url)).toContain("ECONNREFUSED");
});

it("names a wrong password without repeating it", async () => {
  expect(await refusal(changed({ password: "hunter2" }))).toMatch(/refused the password/);
});

it("names a missing database", async () => {
  expect(await refusal(changed({ pathname: "absent" }))).toMatch(/has no database "absent"/);
});

it("names missing migrations", async () => {
  expect(await refusal(guarded.url, "absent")).toMatch(/Cannot read the database migrations/);
});

it.each([
  [{ major: 14, encoding: "UTF8" }, /PostgreSQL 14; Playpath needs 15 or later/],
  [{ major: 15, encoding: "LATIN1" }, /LATIN1; Playpath needs UTF8/],
])("refuses a server that reports %o", async (row, message) => {
  await expect(checkServer({ query: async () => ({ rows: [row] }) })).rejects.toThrow(message);
});
