import type pg from "pg";
import { DatabaseError } from "../base/database-error";
import { namesOf, quoted, type Table } from "./catalog";
import { count, type RowCounts } from "./dump";
import type { Batch } from "./format";

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
      pg_get_constraintdef(oid)) AS add
  FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[]) ORDER BY oid`;

export interface Loaded {
  counts: RowCounts;
  /** Tables that someone had added beside Playpath's, which no migration makes. */
  leftOut: string[];
}

/**
 * Fills newly made tables, inside the caller's transaction. Triggers and foreign keys are set aside
 * in ways that an owner who is no superuser may, and each key checks every row when it is put back.
 */
export async function loadRows(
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
