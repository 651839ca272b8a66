import { resolve } from "node:path";
import { backUpBeforeMigrating, type Keeping } from "./backup/dump";
import type { Identity } from "./backup/format";
import { checkServer, withConnection } from "./base/connection";
import { lockFolder } from "./base/folder-lock";
import { openGate, type RunningDatabase } from "./embedded/gate";
import { startThread } from "./embedded/thread";
import { scheduleUpkeep } from "./embedded/upkeep";
import { migrate, readMigrations } from "./migrations/migrate";

export { readOccupancy } from "./backup/catalog";
export {
  type BackupFolder,
  backupsFolder,
  type RowCounts,
  readyFolder,
  writeBackup,
} from "./backup/dump";
export { type KeptRemoval, type Removals, writeAside } from "./backup/format";
export { type Backup, isEncrypted, openBackup } from "./backup/reader";
export {
  addToRemovalsFile,
  mergeRemovals,
  readRemovals,
  readRemovalsFile,
  removalsFile,
} from "./backup/removals";
export { placeBackup, removalsIn, restoreBackup } from "./backup/restore";
export { DatabaseError } from "./base/database-error";
export { folderBytes, freeBytes, hasRoom, LEAST_FREE_BYTES } from "./base/disk";
export { lockFolder } from "./base/folder-lock";
export { onDatabaseProblem } from "./embedded/backend";
export { COPY_NAMES, openCopy } from "./embedded/copy";
export { type Migration, readMigrations } from "./migrations/migrate";

interface DatabaseOptions {
  dataDir: string;
  /** A PostgreSQL server to use in place of the embedded database. */
  databaseUrl?: string | undefined;
  migrationsDir: string;
  /** Where the backup before a migration goes: the data folder, unless given. */
  backups?: Keeping;
  /** Asked only if that backup is about to be taken. */
  identify?: () => Identity;
}

interface Database extends RunningDatabase {
  embedded: boolean;
}

/** Opens and migrates the database. Expected failures throw a `DatabaseError`. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const migrations = await readMigrations(options.migrationsDir);
  const database = await openUnmigrated(options);
  try {
    const { dataDir, identify = () => ({ secret: null, demo: false }) } = options;
    const { backups = { folders: [{ place: "data", path: resolve(dataDir, "backups") }] } } =
      options;
    await withConnection(database.url, checkServer);
    await backUpBeforeMigrating(database.url, migrations, { ...backups, identify });
    await withConnection(database.url, (connection) => migrate(connection, migrations));
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Opens the database as it stands, for a backup or a restore. */
export async function openUnmigrated({
  dataDir,
  databaseUrl,
}: Pick<DatabaseOptions, "dataDir" | "databaseUrl">): Promise<Database> {
  return databaseUrl
    ? { url: databaseUrl, embedded: false, close: async () => {} }
    : openEmbedded(dataDir);
}

async function openEmbedded(dataDir: string): Promise<Database> {
  // A lock of its own, so that the caller may hold the folder's main lock as well.
  const lock = await lockFolder(dataDir, "database");
  try {
    const start = () => startThread(resolve(dataDir, "database"));
    const gate = await openGate(await start(), start);
    const stopUpkeep = scheduleUpkeep(gate.url);
    const close = () => stopUpkeep().then(gate.close).finally(lock.release);
    return { url: gate.url, embedded: true, close };
  } catch (error) {
    await lock.release();
    throw error;
  }
}
