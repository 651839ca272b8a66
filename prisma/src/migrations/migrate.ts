import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type pg from "pg";
import { DatabaseError, failed } from "../base/database-error";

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
    throw failed("Cannot read the database migrations", error);
  }
}

async function readMigration(dir: string, name: string): Promise<Migration> {
  const sql = await readFile(join(dir, name, "migration.sql"), "utf8");
  return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
}

/** The lock and the table are Prisma's own, so its tools can still manage the database. */
const ADVISORY_LOCK = 72707369;
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id                  VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum            VARCHAR(64) NOT NULL,
  finished_at         TIMESTAMPTZ,
  migration_name      VARCHAR(255) NOT NULL,
  logs                TEXT,
  rolled_back_at      TIMESTAMPTZ,
  started_at          TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

type Applied = Pick<Migration, "name" | "checksum">;

/** Applies what is missing, one transaction a migration, and returns the names applied. */
export async function migrate(connection: pg.Client, migrations: Migration[]): Promise<string[]> {
  const applied: string[] = [];
  // With nothing to do it takes no lock, and so never waits for a backup to end.
  if (pendingMigrations(migrations, await readHistory(connection)).length === 0) return applied;
  for (;;) {
    const next = await applyNext(connection, migrations);
    if (!next) return applied;
    applied.push(next.name);
  }
}

async function applyNext(connection: pg.Client, migrations: Migration[]) {
  let next: Migration | undefined;
  try {
    await lockHistory(connection);
    [next] = pendingMigrations(migrations, await readHistory(connection));
    if (next) await applyMigration(connection, next);
    await connection.query("COMMIT");
    return next;
  } catch (error) {
    // This fails only on a lost connection, which the server rolls back by itself.
    await connection.query("ROLLBACK").catch(() => {});
    if (error instanceof DatabaseError) throw error;
    const failure = next ? `Migration ${next.name} failed and was undone` : "Cannot migrate";
    throw failed(failure, error);
  }
}

/** Begins a transaction in which no other process can migrate. */
export async function lockHistory(connection: pg.Client): Promise<void> {
  // A stricter level would take its snapshot before the lock and miss another node's work.
  await connection.query("BEGIN ISOLATION LEVEL READ COMMITTED");
  await connection.query("SELECT pg_advisory_xact_lock($1)", [ADVISORY_LOCK]);
  await connection.query(CREATE_HISTORY);
}

/** Keeps migrations off until the transaction ends, unless one is under way. Says whether it did. */
export async function tryHoldingHistory(connection: pg.Client): Promise<boolean> {
  const held = await connection.query("SELECT WHERE pg_try_advisory_xact_lock_shared($1)", [
    ADVISORY_LOCK,
  ]);
  return held.rowCount === 1;
}

/** The history once any migration that is under way has ended. */
export async function settledHistory(connection: pg.Client): Promise<Applied[]> {
  await connection.query("SELECT pg_advisory_xact_lock_shared($1)", [ADVISORY_LOCK]);
  return readHistory(connection);
}

/** Oldest first. Empty for a database that Playpath has never run on. */
export async function readHistory(connection: pg.Client): Promise<Applied[]> {
  const table = await connection.query(
    "SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL",
  );
  if (!table.rowCount) return [];
  const history = await connection.query<Applied>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return history.rows;
}

/** Inside the transaction that `lockHistory` began. */
export async function applyMigration(connection: pg.Client, migration: Migration): Promise<void> {
  await connection.query(migration.sql);
  await connection.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), migration.checksum, migration.name],
  );
}

/** Refuses a history that these migrations could not have made. */
export function pendingMigrations(migrations: Migration[], history: Applied[]): Migration[] {
  for (const { name, checksum } of history) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseError(
        `The database is newer than this version of Playpath (it has migration ${name}): upgrade Playpath.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new DatabaseError(
        `Migration ${name} has been edited since it was applied to this database: restore the original file.`,
      );
    }
  }
  return migrations.filter(({ name }) => !history.some((applied) => applied.name === name));
}
