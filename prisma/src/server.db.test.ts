import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { createServer } from "node:net";
import { afterAll, beforeAll, expect, it } from "vitest";
import { MIGRATIONS_DIR } from "./authoring/paths";
import { openScratch } from "./authoring/scratch";
import { checkServer } from "./connection";
import type { RunningDatabase } from "./embedded/gate";
import { DatabaseError, openDatabase } from "./server";
import { createEmptyDatabase } from "./testing/empty-database";
import { column, temporaryFolder } from "./testing/fixtures";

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
