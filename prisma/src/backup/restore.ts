import type pg from "pg";
import { withConnection } from "../base/connection";
import { DatabaseError, failed } from "../base/database-error";
import { inLongTransaction, type Transaction } from "../client/client";
import { applyMigration, lockHistory, type Migration } from "../migrations/migrate";
import { listTables, namesOf, PLAIN_SETTINGS, quoted, type Table } from "./catalog";
import { count, type RowCounts } from "./dump";
import type { Batch } from "./format";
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
    throw failed(`Cannot restore ${backup.file}, so the database is as it was`, error);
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

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
      pg_get_constraintdef(oid)) AS add
  FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[]) ORDER BY oid`;

interface Loaded {
  counts: RowCounts;
  /** Tables that someone had added beside Playpath's, which no migration makes. */
  leftOut: string[];
}

/**
 * Fills newly made tables, inside the caller's transaction. Triggers and foreign keys are set aside
 * in ways that an owner who is no superuser may, and each key checks every row when it is put back.
 */
async function loadRows(
  connection: pg.Client,
  tables: Table[],
  batches: AsyncIterable<Batch>,
): Promise<Loaded> {
  const names = tables.map(({ name }) => quoted(name));
  const keys = await connection.query<{ drop: string; add: string }>(FOREIGN_KEYS, [names]);
  for (const { drop } of keys.rows) await connection.query(drop);
  for (const name of names) await connection.query(`ALTER TABLE ${name} DISABLE TRIGGER USER`);
  // Rows that a migration adds are in the backup too.
  await connection.query(`TRUNCATE ${namesOf(tables)}`);

  const counts: RowCounts = new Map();
  const leftOut = new Set<string>();
  for await (const batch of batches) {
    const table = tables.find(({ name }) => name === batch.table);
    if (table) {
      await insert(connection, table, batch);
      count(counts, batch);
    } else leftOut.add(batch.table);
  }

  for (const name of names) await connection.query(`ALTER TABLE ${name} ENABLE TRIGGER USER`);
  await connection.query(`ANALYZE ${namesOf(tables)}`);
  for (const { add } of keys.rows) await connection.query(add);
  for (const table of tables) await resumeSequences(connection, table);
  return { counts, leftOut: [...leftOut] };
}

/** One array for each column, since the embedded database cannot be sent a COPY. */
async function insert(connection: pg.Client, table: Table, batch: Batch): Promise<void> {
  const columns = batch.columns.map((name) => {
    const column = table.columns.find((one) => one.name === name);
    if (column) return column;
    throw new DatabaseError(`no migration gives ${table.name} its column ${JSON.stringify(name)}`);
  });
  await connection.query(
    `INSERT INTO ${quoted(table.name)} (${namesOf(columns)}) OVERRIDING SYSTEM VALUE
     SELECT ${columns.map(({ name, type }) => `${quoted(name)}::${type}`)}
     FROM unnest(${columns.map((_, index) => `$${index + 1}::text[]`)}) AS given (${namesOf(columns)})`,
    columns.map((_, index) => batch.rows.map((row) => row[index])),
  );
}

async function resumeSequences(connection: pg.Client, table: Table): Promise<void> {
  for (const { name, sequence } of table.columns) {
    if (!sequence) continue;
    await connection.query(`SELECT setval($1, max(${quoted(name)})) FROM ${quoted(table.name)}`, [
      sequence,
    ]);
  }
}
