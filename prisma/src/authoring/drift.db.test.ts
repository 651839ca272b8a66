import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { migrationsFolder, temporaryFolder } from "../testing/fixtures";
import { findDrift, writeMigration } from "./drift";
import { MIGRATIONS_DIR, SCHEMA_FILE } from "./paths";

const schema = await readFile(SCHEMA_FILE, "utf8");

it("finds a change to the schema, until its migration is written", async () => {
  const dir = await temporaryFolder();
  await cp(MIGRATIONS_DIR, dir, { recursive: true });
  const changed = schema.replace("model Clinic {", "model Clinic {\n  motto String?");

  const sql = await findDrift(changed, dir);
  expect(sql).toMatch(/^-- AlterTable\nALTER TABLE "Clinic" ADD COLUMN +"motto" TEXT;\n$/);

  await writeMigration(dir, "add_motto", sql);
  expect(await findDrift(changed, dir)).toBeUndefined();
  expect(await findDrift(schema, dir)).toContain('DROP COLUMN "motto"');
});

it("numbers a new migration after the latest", async () => {
  const dir = await migrationsFolder({ "0001_first": "", "0009_latest": "" });
  const file = await writeMigration(dir, "next", "SELECT 1;\n");
  expect(file).toBe(join(dir, "0010_next", "migration.sql"));
});
