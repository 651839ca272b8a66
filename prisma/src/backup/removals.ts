// What has been removed is kept outside the backup that a restore reads, so that it stays removed.
// This carries the rows of "Removal" from place to place, and knows nothing of what they mean.
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type pg from "pg";
import { withConnection } from "../base/connection";
import { codeOf, DatabaseError, failed, reasonOf } from "../base/database-error";
import { flushPath } from "../base/disk";
import type { Migration } from "../migrations/migrate";
import { applyMigration, pendingMigrations, readHistory } from "../migrations/migrate";
import { PLAIN_SETTINGS } from "./catalog";
import { type KeptRemoval, type Removals, removalsSchema } from "./format";

export const NO_REMOVALS: Removals = { knownUntil: {}, entries: [] };

const ENTRIES = 'SELECT "clinicId", subject, kind, item, state, at FROM "Removal"';
/** What a restore or a migration logs says nothing of how long the clinic went on. */
const LAST_USED = `
  SELECT id, coalesce((
    SELECT at FROM "AuditEntry" WHERE "clinicId" = "Clinic".id
      AND "actorKind" NOT IN ('restore', 'operator')
    ORDER BY at DESC LIMIT 1), "createdAt") AS at
  FROM "Clinic"`;

/** Inside a transaction with plain settings. Undefined for a schema that has no such table. */
export async function selectRemovals(connection: pg.Client): Promise<Removals | undefined> {
  const table = await connection.query(`SELECT WHERE to_regclass('"Removal"') IS NOT NULL`);
  if (!table.rowCount) return undefined;
  const clinics = await connection.query<{ id: string; at: Date }>(LAST_USED);
  const { rows } = await connection.query<Omit<KeptRemoval, "at"> & { at: Date }>(ENTRIES);
  return {
    knownUntil: Object.fromEntries(clinics.rows.map(({ id, at }) => [id, at.toISOString()])),
    entries: rows.map((row) => ({ ...row, at: row.at.toISOString() })),
  };
}

/** Changes nothing. An older database is upgraded by `migrations`, read, and put back as it was. */
export const readRemovals = (url: string, migrations: Migration[] = []) =>
  withConnection(url, async (connection) => {
    await connection.query("BEGIN");
    await connection.query(PLAIN_SETTINGS);
    let removals = await selectRemovals(connection);
    const history = removals ? [] : await readHistory(connection);
    if (history.length > 0) {
      const pending = pendingMigrations(migrations, history);
      for (const migration of pending) await applyMigration(connection, migration);
      removals = await selectRemovals(connection);
    }
    await connection.query("ROLLBACK");
    return removals ?? NO_REMOVALS;
  });

const keyOf = ({ clinicId, subject, kind, item }: KeptRemoval) =>
  [clinicId, subject, kind, item].join(" ");

/** The latest word on each thing. Of an erased learner, only the erasure is kept. */
export function mergeRemovals(...sources: Removals[]): Removals {
  const knownUntil = sources
    .flatMap((source) => Object.entries(source.knownUntil))
    .sort(([, a], [, b]) => Date.parse(a) - Date.parse(b));
  const all = sources.flatMap(({ entries }) => entries);
  const erased = new Set(all.filter(({ kind }) => kind === "erasure").map((one) => one.subject));
  const inOrder = all
    .filter(({ kind, subject }) => kind === "erasure" || !erased.has(subject))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return {
    knownUntil: Object.fromEntries(knownUntil),
    entries: [...new Map(inOrder.map((one) => [keyOf(one), one])).values()],
  };
}

// The data folder's copy of the removals, which outlives the database.

export const removalsFile = (dataDir: string) => join(dataDir, "removals.json");

/** Undefined if the folder has none. */
export async function readRemovalsFile(dataDir: string): Promise<Removals | undefined> {
  const file = removalsFile(dataDir);
  const text = await readFile(file, "utf8").catch((error) => {
    if (codeOf(error) === "ENOENT") return undefined;
    throw failed(`Cannot read ${file}`, error);
  });
  try {
    return text === undefined ? undefined : removalsSchema.parse(JSON.parse(text));
  } catch {
    throw new DatabaseError(`${file} is damaged.`);
  }
}

/**
 * Only ever adds, since the database may be a new or an older one than the file has known. The
 * caller holds the folder's lock.
 */
export async function addToRemovalsFile(dataDir: string, removals: Removals): Promise<void> {
  const file = removalsFile(dataDir);
  try {
    const kept = await readRemovalsFile(dataDir).catch(async (error) => {
      const aside = `${file}.unreadable-${Date.now()}`;
      await rename(file, aside);
      console.error(`warning: ${reasonOf(error)}. It was moved to ${aside}, and written afresh.`);
      return undefined;
    });
    const text = JSON.stringify(mergeRemovals(kept ?? NO_REMOVALS, removals));
    await writeFile(`${file}.new`, text, { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
    flushPath(dataDir);
  } catch (error) {
    throw failed(`Cannot write ${file}`, error);
  }
}
