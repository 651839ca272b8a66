import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { withConnection } from "../base/connection";
import type { RunningDatabase } from "../embedded/gate";
import { createEmptyDatabase } from "../testing/empty-database";
import { column, migrationsFolder } from "../testing/fixtures";
import { migrate, readMigrations } from "./migrate";

const FIRST = { "0001_table": "CREATE TABLE note (body text);" };
const BOTH = { ...FIRST, "0002_row": "INSERT INTO note VALUES ('a; b');" };

let database: RunningDatabase;
beforeAll(async () => {
  database = await createEmptyDatabase();
});
afterAll(() => database.close());
beforeEach(() => column(database.url, "DROP TABLE IF EXISTS note, _prisma_migrations"));

async function apply(scripts) {
  const migrations = await readMigrations(await migrationsFolder(scripts));
  return withConnection(database.url, (connection) => migrate(connection, migrations));
}
const notes = () => column(database.url, "SELECT body FROM note");

it("applies each migration once, in order", async () => {
  expect(await apply(FIRST)).toEqual(["0001_table"]);
  expect(await apply(BOTH)).toEqual(["0002_row"]);
  expect(await apply(BOTH)).toEqual([]);
  expect(await notes()).toEqual(["a; b"]);
});

it("applies each once when several nodes start together", async () => {
  const applied = await Promise.all(Array.from({ length: 6 }, () => apply(BOTH)));
  expect(applied.flat().sort()).toEqual(["0001_table", "0002_row"]);
  expect(await notes()).toEqual(["a; b"]);
});

it("refuses a database that is newer than the code", async () => {
  await apply(BOTH);
  await expect(apply(FIRST)).rejects.toThrow(/newer than this version .* 0002_row/);
});

it("refuses an edited migration before applying anything", async () => {
  await apply(FIRST);
  const edited = { ...BOTH, "0001_table": "CREATE TABLE note (body varchar);" };
  await expect(apply(edited)).rejects.toThrow(/0001_table has been edited/);
  expect(await notes()).toEqual([]);
});

it("undoes the whole of a failed migration and can try again", async () => {
  const broken = { ...FIRST, "0002_row": "INSERT INTO note VALUES ('half'); SELECT 1 / 0;" };
  await expect(apply(broken)).rejects.toThrow(
    "Migration 0002_row failed and was undone: division by zero.",
  );
  expect(await notes()).toEqual([]);
  expect(await apply(BOTH)).toEqual(["0002_row"]);
});
