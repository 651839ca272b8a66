import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withConnection } from "../base/connection";
import { migrate, readMigrations } from "../migrations/migrate";
import { diffAgainstSchema } from "./schema-engine";
import { openScratch } from "./scratch";

/** The SQL that the migrations lack, found by replaying them into a scratch database. */
export async function findDrift(schema: string, dir: string): Promise<string | undefined> {
  const migrations = await readMigrations(dir);
  const scratch = await openScratch();
  try {
    await withConnection(scratch.url, (connection) => migrate(connection, migrations));
    return await diffAgainstSchema(scratch.url, schema);
  } finally {
    await scratch.close();
  }
}

/** Writes the next numbered migration and returns its path. */
export async function writeMigration(dir: string, name: string, sql: string): Promise<string> {
  const latest = (await readMigrations(dir)).at(-1);
  const number = latest ? Number.parseInt(latest.name, 10) + 1 : 1;
  const folder = join(dir, `${String(number).padStart(4, "0")}_${name}`);
  const file = join(folder, "migration.sql");
  await mkdir(folder);
  await writeFile(file, sql);
  return file;
}
