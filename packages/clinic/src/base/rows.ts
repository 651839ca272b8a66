import { createHash } from "node:crypto";
import { analyseChangedTables, type Client, Prisma, type Transaction } from "@playpath/db";
import { canonicalJson, groupBy, guaranteed } from "@playpath/game-core";
import { type ActivityKey, findActivity } from "@playpath/game-core/schemas";
import { log } from "../telemetry/log";

/** For values that are plain JSON by their schema, but whose types are readonly or unknown. */
export const asJson = (value: unknown) => value as Prisma.InputJsonValue;

/** For JSON columns, which hold only what a schema accepted or the rules derived. */
export const fromJson = <T>(value: Prisma.JsonValue) => value as T;

export const sha256Of = (data: string | Uint8Array) =>
  createHash("sha256").update(data).digest("hex");

export const digestOf = (value: unknown) => sha256Of(canonicalJson(value));

type EventContent = Partial<Record<"kind" | "version" | "payload" | "detail", unknown>>;

/** A stored event, which its activity's schema accepted. */
export const eventOf = <T>({ kind, version, payload, detail }: EventContent) =>
  ({ kind, version, payload, detail }) as T;

/** A value that an edit replaced, at `until` milliseconds since 1970. */
export type Earlier<T> = T & { readonly until: number };

/** The value in force at an instant. `earlier` is oldest first. */
export const inForce = <T>(earlier: readonly Earlier<T>[], present: T, at: number): T =>
  earlier.find(({ until }) => at < until) ?? present;

/** For stored rows, which name only activities from the registry. */
export const activityKeyOf = (row: { activity: string }) => row.activity as ActivityKey;

export const contractOf = ({ activity }: { activity: string }) =>
  guaranteed(findActivity(activity), `the activity ${activity}`);

/** An object's keys as a list of columns. They go into the statement, so they must be our own. */
export const columnsOf = (row: object) => Prisma.raw(`"${Object.keys(row).join('", "')}"`);

/** Lets this transaction delete from the append-only tables. */
export const allowErasure = (tx: Transaction) => tx.$executeRaw`SET LOCAL playpath.erasure = 'on'`;

/** As the database's `subject_of`. */
export const removalSubject = (id: string) => sha256Of(id);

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

export const clinicOf = (tx: Transaction, { clinicId }: { clinicId: string }) =>
  tx.clinic.findUniqueOrThrow({ where: { id: clinicId } });

/** Gives, for a key, the rows that have it, in their order. */
export function rowsBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string) {
  const groups = new Map(groupBy(rows, keyOf).map(({ key, items }) => [key, items]));
  return (key: string) => groups.get(key) ?? [];
}
