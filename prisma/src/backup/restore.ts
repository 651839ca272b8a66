import type pg from "pg";
import { withConnection } from "../base/connection";
import { DatabaseError, reasonOf } from "../base/database-error";
import { inLongTransaction, type Transaction } from "../client/client";
import type { Migration } from "../migrations/files";
import { applyMigration, lockHistory } from "../migrations/migrate";
import { listTables, PLAIN_SETTINGS } from "./catalog";
import { type Loaded, loadRows } from "./load";
import type { Backup } from "./reader";
import { NO_REMOVALS, selectRemovals } from "./removals";

/** In the order in which they can be dropped. */
const OBJECTS = `
  WITH here AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
  SELECT 1 AS turn, 'TABLE' AS kind, relname::text AS name, oid::regclass::text AS sql
    FROM pg_class WHERE relkind = 'r' AND relnamespace IN (TABLE here)
  UNION ALL SELECT 2, 'FUNCTION', proname::text, oid::regprocedure::text
    FROM pg_proc WHERE pronamespace IN (TABLE here)
  UNION ALL SELECT 3, 'TYPE', typname::text, oid::regtype::text
    FROM pg_type WHERE typtype = 'e' AND typnamespace IN (TABLE here)
  ORDER BY turn`;
const MAKES =
  /(?:CREATE (?:OR REPLACE )?(?:UNLOGGED )?(?:TABLE|FUNCTION|TYPE)(?: IF NOT EXISTS)?|RENAME TO)\s+"?(\w+)/gi;

/** The migrations that made the backup's schema, and those that have come since. */
export function placeBackup({ file, header }: Backup, migrations: Migration[]) {
  for (const { name, checksum } of header.migrations) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseError(
        `${file} is from a newer version of Playpath (it has migration ${JSON.stringify(name)}): upgrade Playpath.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new DatabaseError(`${file} is from a Playpath whose migration ${name} is different.`);
    }
  }
  const isHeld = ({ name }: Migration) => header.migrations.some((held) => held.name === name);
  return { held: migrations.filter(isHeld), since: migrations.filter((one) => !isHeld(one)) };
}

/**
 * Replaces Playpath's tables with the backup's, upgrades them and runs `finish` on the result. It
 * is all one transaction, so the records can never be served as the backup had them.
 */
export async function restoreBackup<T>(
  url: string,
  backup: Backup,
  migrations: Migration[],
  finish: (tx: Transaction) => Promise<T>,
): Promise<Loaded & { finished: T }> {
  const placed = placeBackup(backup, migrations);
  try {
    return await inLongTransaction(url, async (tx, connection) => ({
      ...(await replaceTables(connection, placed, backup.batches)),
      finished: await finish(tx),
    }));
  } catch (error) {
    throw new DatabaseError(
      `Cannot restore ${backup.file}, so the database is as it was: ${reasonOf(error)}.`,
      { cause: error },
    );
  }
}

/**
 * A backup from before removals were kept has none in its header. The migration that works them
 * out is run on its rows, in the database at `url`, which is then put back as it was.
 */
export async function removalsIn(backup: Backup, url: string, migrations: Migration[]) {
  if (backup.header.removals) return backup.header.removals;
  const placed = placeBackup(backup, migrations);
  async function* withoutPlay() {
    for await (const batch of backup.batches) if (batch.table !== "Event") yield batch;
  }
  return withConnection(url, async (connection) => {
    await replaceTables(connection, placed, withoutPlay());
    const removals = await selectRemovals(connection);
    await connection.query("ROLLBACK");
    return removals ?? NO_REMOVALS;
  });
}

/** Leaves its transaction open. */
async function replaceTables(
  connection: pg.Client,
  { held, since }: ReturnType<typeof placeBackup>,
  batches: Backup["batches"],
): Promise<Loaded> {
  await lockHistory(connection);
  await connection.query(PLAIN_SETTINGS);
  await dropSchema(connection, [...held, ...since]);
  const others = new Set((await listTables(connection)).map(({ name }) => name));
  for (const migration of held) await applyMigration(connection, migration);
  const tables = (await listTables(connection)).filter(({ name }) => !others.has(name));
  const loaded = await loadRows(connection, tables, batches);
  for (const migration of since) await applyMigration(connection, migration);
  return loaded;
}

/** Drops only what a migration made, and without CASCADE, so that nobody else's work goes with it. */
async function dropSchema(connection: pg.Client, migrations: Migration[]): Promise<void> {
  const forgotten = await connection.query("DELETE FROM _prisma_migrations");
  // Playpath has never run here, so a table of the same name is some other program's.
  if (forgotten.rowCount === 0) return;

  const ours = new Set(
    migrations.flatMap(({ sql }) => [...sql.matchAll(MAKES)].map(([, name]) => name)),
  );
  const { rows } = await connection.query<{ kind: string; name: string; sql: string }>(OBJECTS);
  for (const kind of new Set(rows.map((row) => row.kind))) {
    const objects = rows.filter((row) => row.kind === kind && ours.has(row.name));
    if (objects.length > 0) await connection.query(`DROP ${kind} ${objects.map(({ sql }) => sql)}`);
  }
}
