import type pg from "pg";
import { withConnection } from "../connection";
import { DatabaseError, reasonOf } from "../database-error";
import type { Migration } from "../migrations/files";
import { applyMigration, lockHistory } from "../migrations/migrate";
import { listTables, PLAIN_SETTINGS } from "./catalog";
import { type Loaded, loadRows } from "./load";
import type { Backup } from "./reader";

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

/** Replaces Playpath's tables with the backup's and upgrades them, all in one transaction. */
export function restoreBackup(
  url: string,
  backup: Backup,
  migrations: Migration[],
): Promise<Loaded> {
  const { held, since } = placeBackup(backup, migrations);
  return withConnection(url, async (connection) => {
    try {
      await lockHistory(connection);
      await connection.query(PLAIN_SETTINGS);
      await dropSchema(connection, migrations);
      const others = new Set((await listTables(connection)).map(({ name }) => name));
      for (const migration of held) await applyMigration(connection, migration);
      const tables = (await listTables(connection)).filter(({ name }) => !others.has(name));
      const loaded = await loadRows(connection, tables, backup.batches);
      for (const migration of since) await applyMigration(connection, migration);
      await connection.query("COMMIT");
      return loaded;
    } catch (error) {
      throw new DatabaseError(
        `Cannot restore ${backup.file}, so the database is as it was: ${reasonOf(error)}.`,
        { cause: error },
      );
    }
  });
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
