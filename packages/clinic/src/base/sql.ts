import { analyseChangedTables, type Client, Prisma, type Transaction } from "@playpath/db";
import { log } from "../telemetry/log";
import { sha256Of } from "./stored-json";

/** An object's keys as a list of columns. They go into the statement, so they must be our own. */
export const columnsOf = (row: object) => Prisma.raw(`"${Object.keys(row).join('", "')}"`);

/** Lets this transaction delete from the append-only tables. */
export const allowErasure = (tx: Transaction) => tx.$executeRaw`SET LOCAL playpath.erasure = 'on'`;

/** As the database's `subject_of`. */
export const subjectOf = (id: string) => sha256Of(id);

/**
 * Waits for a change that may touch much of a table, then brings the planner's statistics up to
 * date. Its transactions must call `countChangesAtOnce`.
 */
export async function withFreshStatistics<T>(db: Client, change: Promise<T>): Promise<T> {
  const result = await change;
  // The change is made, so this must not fail it.
  await analyseChangedTables(db).catch((err) => log.warn({ err }, "Statistics were not refreshed"));
  return result;
}

/** Holds rows until the transaction ends. They are taken in one order, so that no two deadlock. */
export const lockRows = (tx: Transaction, table: Prisma.ModelName, ids: readonly string[]) =>
  tx.$executeRaw`
    SELECT FROM "${Prisma.raw(table)}" WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;

/** Transactions that give the same name take turns. */
export const lockName = (tx: Transaction, name: string) =>
  tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
