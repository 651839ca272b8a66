import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { checkServer, withConnection } from "../base/connection";
import { DatabaseError, reasonOf } from "../base/database-error";
import type { Migration } from "../migrations/migrate";
import { pendingMigrations, readHistory, settledHistory } from "../migrations/migrate";
import { listTables, quoted } from "./catalog";
import { writeAside, writeBackup } from "./dump";
import type { Identity } from "./format";

/** Running fills these, as with the shipped content. Anything more comes with rows elsewhere. */
const FILLED_BY_RUNNING = [
  "Blob",
  "Release",
  "ReleaseFile",
  "BackupState",
  "ClubUsage",
  "Throttle",
];
/** A connection that has just closed stays on the server's list for a moment. */
const LINGER_MS = 2_000;
const LOOK_EVERY_MS = 100;

const OTHER_CONNECTIONS = `
  SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user
    AND backend_type = 'client backend' AND pid <> pg_backend_pid()`;

interface Occupancy {
  /** Someone has made a clinic or played in the Club. */
  hasRecords: boolean;
  /** A Playpath, perhaps on another machine, may be running on it. */
  inUse: boolean;
}

/** What a restore would displace. Refuses a database that this version could not start on. */
export function readOccupancy(url: string, migrations: Migration[]): Promise<Occupancy> {
  return withConnection(url, async (connection) => {
    await checkServer(connection);
    const history = await readHistory(connection);
    if (history.length === 0) return { hasRecords: false, inUse: false };
    pendingMigrations(migrations, history);
    return { inUse: await isInUse(connection), hasRecords: await hasRecords(connection) };
  });
}

export async function hasRecords(connection: pg.Client): Promise<boolean> {
  for (const { name } of await listTables(connection)) {
    if (FILLED_BY_RUNNING.includes(name)) continue;
    if ((await connection.query(`SELECT FROM ${quoted(name)} LIMIT 1`)).rowCount) return true;
  }
  return false;
}

async function isInUse(connection: pg.Client): Promise<boolean> {
  for (let waited = 0; waited < LINGER_MS; waited += LOOK_EVERY_MS) {
    if (!(await connection.query(OTHER_CONNECTIONS)).rowCount) return false;
    await sleep(LOOK_EVERY_MS);
  }
  return true;
}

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
      throw new DatabaseError(`Cannot make the folder ${path}: ${reasonOf(error)}.`);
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
