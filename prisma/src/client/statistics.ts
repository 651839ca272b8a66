import type { Client, Transaction } from "./client";

/** The tables, of those that may be analysed, for which a condition on their counters holds. */
export const tablesWhere = (condition: string) => `
  SELECT relid::regclass::text AS name
  FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE relkind = 'r' AND pg_has_role(relowner, 'USAGE') AND (${condition})`;

/** Autovacuum's default, in rows changed. */
export const MANY_ROWS = "50 + 0.1 * greatest(reltuples, 0)";

/** Has this transaction's changes counted as it ends. PostgreSQL may otherwise take ten seconds. */
export const countChangesAtOnce = (tx: Transaction) =>
  tx.$executeRaw`SELECT pg_stat_force_next_flush()`;

/** Analyses each table that has changed much, as autovacuum would a minute or more from now. */
export async function analyseChangedTables(db: Client): Promise<void> {
  const due = tablesWhere(`schemaname <> 'pg_catalog' AND n_mod_since_analyze > ${MANY_ROWS}`);
  for (const { name } of await db.$queryRawUnsafe<{ name: string }[]>(due)) {
    await db.$executeRawUnsafe(`ANALYZE (SKIP_LOCKED) ${name}`);
  }
}
