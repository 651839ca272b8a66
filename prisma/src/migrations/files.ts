import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { DatabaseError, reasonOf } from "../base/database-error";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** Every migration in the folder, oldest first. */
export async function readMigrations(dir: string): Promise<Migration[]> {
  try {
    const entries = await readdir(dir, { withFileTypes: true });
    const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
    return await Promise.all(names.sort().map((name) => readMigration(dir, name)));
  } catch (error) {
    throw new DatabaseError(`Cannot read the database migrations: ${reasonOf(error)}.`);
  }
}

async function readMigration(dir: string, name: string): Promise<Migration> {
  const sql = await readFile(join(dir, name, "migration.sql"), "utf8");
  return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
}
