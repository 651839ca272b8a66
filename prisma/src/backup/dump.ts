import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type pg from "pg";
import { keepingAlive, withConnection } from "../base/connection";
import { DatabaseError, failed, reasonOf } from "../base/database-error";
import {
  type Migration,
  pendingMigrations,
  readHistory,
  settledHistory,
  tryHoldingHistory,
} from "../migrations/migrate";
import { hasRecords, listTables, namesOf, PLAIN_SETTINGS, quoted, type Table } from "./catalog";
import { type Append, type Batch, type Identity, writeAside, writeBackupFile } from "./format";
import { openBackup } from "./reader";
import { selectRemovals } from "./removals";

const BATCH_CHARACTERS = 2_000_000;
const MOST_ROWS = 2_000;
/** A small picture says nothing about the size of the next. */
const MOST_ROWS_OF_FILES = 4;
const AS_TEXT = { getTypeParser: () => (text: string) => text };

/** The number of rows in each table that has any. */
export type RowCounts = Map<string, number>;

export function count(counts: RowCounts, { table, rows }: Batch): void {
  counts.set(table, (counts.get(table) ?? 0) + rows.length);
}

/** Writes every table, as it stood at one moment, and reads the file back before it takes its name. */
export async function writeBackup(
  url: string,
  file: string,
  identity: Identity,
  { passphrase, stop }: { passphrase?: string | undefined; stop?: AbortSignal | undefined } = {},
): Promise<RowCounts> {
  const fill = (append: Append) =>
    withConnection(url, (connection) =>
      dump(connection, identity, (line) => {
        stop?.throwIfAborted();
        return keepingAlive(connection, append(line));
      }),
    );
  try {
    return await writeAside(resolve(file), async (draft) => {
      const written = await writeBackupFile(draft, fill, passphrase);
      const read: RowCounts = new Map();
      const backup = await openBackup(draft, { passphrase });
      try {
        for await (const batch of backup.batches) {
          stop?.throwIfAborted();
          count(read, batch);
        }
      } finally {
        await backup.close();
      }
      if (!isDeepStrictEqual(read, written)) throw new Error("it did not read back whole");
      return written;
    });
  } catch (error) {
    if (error instanceof DatabaseError) throw error;
    const reason = stop?.aborted ? "it was interrupted" : reasonOf(error);
    throw new DatabaseError(`Cannot write the backup ${file}: ${reason}.`, { cause: error });
  }
}

async function dump(connection: pg.Client, identity: Identity, append: Append) {
  await connection.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_SETTINGS}`);
  if (!(await tryHoldingHistory(connection))) {
    throw new DatabaseError("The database is being upgraded. Back it up once that has ended.");
  }
  const migrations = await readHistory(connection);
  if (migrations.length === 0) {
    throw new DatabaseError("Playpath has never run on this database, so it has no records.");
  }
  const tables = await listTables(connection);
  // This holds up a migration, which could hide rows from the snapshot, and nothing else.
  await connection.query(`LOCK TABLE ${namesOf(tables)} IN ACCESS SHARE MODE`);
  const removals = await selectRemovals(connection);
  await append({ takenAt: new Date().toISOString(), migrations, ...identity, removals });

  const counts: RowCounts = new Map();
  for (const table of tables) {
    for await (const batch of batchesOf(connection, table)) {
      await append(batch);
      count(counts, batch);
    }
  }
  await connection.query("COMMIT");
  return counts;
}

async function* batchesOf(connection: pg.Client, { name, columns }: Table): AsyncGenerator<Batch> {
  const most = columns.some(({ type }) => type === "bytea") ? MOST_ROWS_OF_FILES : MOST_ROWS;
  await connection.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT ${namesOf(columns)} FROM ONLY ${quoted(name)}`,
  );
  for (let wanted = 1; ; ) {
    const { rows } = await connection.query<(string | null)[]>({
      text: `FETCH ${wanted} FROM backup`,
      rowMode: "array",
      types: AS_TEXT,
    });
    if (rows.length === 0) break;
    yield { table: name, columns: columns.map((column) => column.name), rows };
    const widest = Math.max(...rows.map(widthOf));
    wanted = Math.min(wanted * 4, most, Math.ceil(BATCH_CHARACTERS / widest));
  }
  await connection.query("CLOSE backup");
}

const widthOf = (row: (string | null)[]) =>
  row.reduce((width, value) => width + (value?.length ?? 0), 0);

// The backup that comes before a migration.

export interface BackupFolder {
  /** Playpath makes the data folder's. The second must exist, since it may be an absent disk. */
  place: "data" | "second";
  path: string;
}

export interface Keeping {
  /** The first is written to. A node with no data folder may have none. */
  folders: readonly BackupFolder[];
  passphrase?: string | undefined;
}

/** Gives the folder's path, once it is ready to be written to. */
export async function readyFolder({ place, path }: BackupFolder): Promise<string> {
  if (place === "data") {
    await mkdir(path, { recursive: true, mode: 0o700 }).catch((error) => {
      throw failed(`Cannot make the folder ${path}`, error);
    });
  }
  return path;
}

export const backupsFolder = (dataDir: string) =>
  readyFolder({ place: "data", path: join(dataDir, "backups") });

/**
 * Does nothing for an unused or up-to-date database. The file is named after the migration, so one
 * that fails at every start cannot fill the disk.
 */
export async function backUpBeforeMigrating(
  url: string,
  migrations: Migration[],
  { folders: [folder], passphrase, identify }: Keeping & { identify: () => Identity },
): Promise<void> {
  const history = await withConnection(url, readHistory);
  const [next] = pendingMigrations(migrations, history);
  if (history.length === 0 || !next || !(await withConnection(url, hasRecords))) return;
  if (!folder) {
    console.error(
      "warning: The database is being upgraded without a backup, because this node has no folder for one. Set PLAYPATH_BACKUP_DIR.",
    );
    return;
  }

  // Of nodes that start together, a slow one must not write over the backup of the one that upgraded.
  const isOvertaken = async () =>
    (await withConnection(url, settledHistory)).length > history.length;
  try {
    const file = join(await readyFolder(folder), `before-${next.name}.playpath`);
    console.error(`Backing up to ${file} before upgrading the database…`);
    await writeAside(file, async (draft) => {
      await writeBackup(url, draft, identify(), { passphrase });
      if (await isOvertaken()) throw new Error("another node has upgraded it");
    });
  } catch (error) {
    if (await isOvertaken().catch(() => false)) return;
    throw new DatabaseError(
      `The database has not been upgraded, because it must be backed up first. ${reasonOf(error)}.`,
      { cause: error },
    );
  }
}
