import { join } from "node:path";
import { afterAll, beforeEach, expect, it } from "vitest";
import { withConnection } from "../base/connection";
import { migrate, readMigrations } from "../migrations/migrate";
import { createEmptyDatabase } from "../testing/empty-database";
import { column, migrationsFolder, temporaryFolder } from "../testing/fixtures";
import { readOccupancy } from "./catalog";
import { writeBackup } from "./dump";
import { openBackup } from "./reader";
import { restoreBackup } from "./restore";

// Nothing here is in Playpath's own schema, which shows that a new table needs no code.
const FIRST = {
  "0001_first": `
    CREATE TYPE "Mood" AS ENUM ('calm');
    CREATE TABLE "Zone" (id SERIAL PRIMARY KEY, "order" TEXT, lead INT);
    CREATE TABLE "Item" (
      id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, zone INT REFERENCES "Zone",
      big BIGINT, real FLOAT8, day DATE, at TIMESTAMPTZ(3), tags TEXT[], doc JSONB, mood "Mood",
      twice INT GENERATED ALWAYS AS (zone * 2) STORED);
    ALTER TABLE "Zone" ADD FOREIGN KEY (lead) REFERENCES "Item";
    CREATE TABLE "File" (bytes BYTEA);
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'refused'; END $$;
    CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON "Zone" EXECUTE FUNCTION refuse();
    INSERT INTO "Zone" ("order") VALUES ('seeded')`,
};
const ROWS = String.raw`
  INSERT INTO "Zone" ("order") VALUES (''), ('NULL'), (NULL), (E'"a",{b}\\ \t\r\n\u2028 حليب 🥛');
  INSERT INTO "Item" (zone, big, real, day, at, tags, doc, mood) VALUES
    (2, 9007199254740993, 0.1::float8 + 0.2, '2019-03-04', '2026-03-29 01:30:00.123+05:30',
      ARRAY['a,b', '"', NULL, 'NULL', '\'], '{"n": 0.1000000000000000055, "s": "\\"}', 'calm'),
    (3, NULL, 'NaN', NULL, NULL, '{}', 'null', NULL);
  INSERT INTO "Item" (zone) SELECT 1 FROM generate_series(1, 5000);
  UPDATE "Zone" SET lead = 2;
  INSERT INTO "File" SELECT decode(repeat('00ff5c', n * n * 2000), 'hex') FROM generate_series(0, 9) n`;
const CONTENTS = ["Zone", "Item", "File"]
  .map((name) => `SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM "${name}" t`)
  .join(" UNION ALL ");

const database = await createEmptyDatabase();
afterAll(() => database.close());

const run = (sql) => withConnection(database.url, (connection) => connection.query(sql));
const select = (sql) => column(database.url, sql);
const empty = () => run("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
const migrationsOf = async (scripts) => readMigrations(await migrationsFolder(scripts));

async function backUp() {
  const file = join(await temporaryFolder(), "clinic.playpath");
  await writeBackup(database.url, file, { secret: "s", demo: false });
  return file;
}

async function restore(file, scripts = FIRST, finish = async () => {}) {
  const backup = await openBackup(file);
  try {
    return await restoreBackup(database.url, backup, await migrationsOf(scripts), finish);
  } finally {
    await backup.close();
  }
}

beforeEach(async () => {
  await empty();
  const migrations = await migrationsOf(FIRST);
  await withConnection(database.url, (connection) => migrate(connection, migrations));
  await run(ROWS);
});

it("brings back every value exactly, with its keys, triggers and numbering", async () => {
  const before = await select(CONTENTS);
  const file = await backUp();
  await empty();
  const { counts } = await restore(file);

  expect(await select(CONTENTS)).toEqual(before);
  expect(Object.fromEntries(counts)).toEqual({ File: 10, Item: 5002, Zone: 5 });
  expect(await select('INSERT INTO "Zone" DEFAULT VALUES RETURNING id')).toEqual([6]);
  expect(await select('INSERT INTO "Item" DEFAULT VALUES RETURNING id')).toEqual(["5003"]);
  await expect(run('INSERT INTO "Item" (zone) VALUES (99)')).rejects.toThrow(/foreign key/);
  await expect(run('DELETE FROM "Zone"')).rejects.toThrow("refused");
});

it("replaces what is there, and runs later migrations on the restored rows", async () => {
  const file = await backUp();
  await run(`INSERT INTO "Zone" ("order") VALUES ('since')`);
  await restore(file, {
    ...FIRST,
    "0002_next": 'CREATE TABLE "Tally" AS SELECT count(*)::int FROM "Zone"',
  });
  expect(await select('TABLE "Tally"')).toEqual([5]);
  expect(await select("SELECT migration_name FROM _prisma_migrations ORDER BY 1")).toEqual([
    "0001_first",
    "0002_next",
  ]);
});

it.each([
  ["its last step fails", { ...FIRST, "0002_bad": "SELECT 1 / 0" }, /as it was: division by zero/],
  ["it is from a newer release", {}, /newer version of Playpath .*0001_first/],
  ["its migration differs", { "0001_first": "SELECT" }, /migration 0001_first is different/],
])("changes nothing when %s", async (_, scripts, message) => {
  const file = await backUp();
  await run(`INSERT INTO "Zone" ("order") VALUES ('since')`);
  const before = await select(CONTENTS);
  await expect(restore(file, scripts)).rejects.toThrow(message);
  expect(await select(CONTENTS)).toEqual(before);
});

it("finishes inside its own transaction, so that a failure there also changes nothing", async () => {
  const file = await backUp();
  await run(`INSERT INTO "Zone" ("order") VALUES ('since')`);
  const before = await select(CONTENTS);
  const finish = async (tx) => {
    const [{ zones }] = await tx.$queryRaw`SELECT count(*)::int AS zones FROM "Zone"`;
    throw new Error(`cut off with ${zones} zones`);
  };
  await expect(restore(file, FIRST, finish)).rejects.toThrow(/as it was: cut off with 5 zones/);
  expect(await select(CONTENTS)).toEqual(before);
});

it("leaves alone a table that is someone else's, and will not drop their view", async () => {
  await run("CREATE TABLE theirs AS SELECT 1 AS n");
  const file = await backUp();
  await run("UPDATE theirs SET n = 2");
  expect((await restore(file)).leftOut).toEqual(["theirs"]);
  expect(await select("TABLE theirs")).toEqual([2]);

  await run('CREATE VIEW report AS TABLE "Zone"');
  await expect(restore(file)).rejects.toThrow(/as it was: cannot drop/);
});

it("tells a database with records from one that Playpath has never run on", async () => {
  const migrations = await migrationsOf(FIRST);
  expect(await readOccupancy(database.url, migrations)).toEqual({ hasRecords: true, inUse: false });
  await empty();
  expect((await readOccupancy(database.url, migrations)).hasRecords).toBe(false);
  await expect(backUp()).rejects.toThrow(/never run on this database/);
});

it("holds one moment, whatever is written while it is being taken", async () => {
  let writing = true;
  const writer = withConnection(database.url, async (connection) => {
    while (writing) {
      await connection.query(`INSERT INTO "File" VALUES (''); INSERT INTO "Zone" DEFAULT VALUES`);
    }
  });
  const file = await backUp().finally(() => {
    writing = false;
  });
  await writer;
  const { counts } = await restore(file);
  expect(counts.get("File") - 10).toBe(counts.get("Zone") - 5);
});
