import { resolve } from "node:path";
import { checkServer, withConnection } from "./connection";
import { openGate, type RunningDatabase } from "./embedded/gate";
import { openStorage } from "./embedded/storage";
import { scheduleUpkeep } from "./embedded/upkeep";
import { lockFolder } from "./folder-lock";
import { readMigrations } from "./migrations/files";
import { migrate } from "./migrations/migrate";

export { DatabaseError } from "./database-error";
export { type FolderLock, lockFolder } from "./folder-lock";

export interface DatabaseOptions {
  dataDir: string;
  /** A PostgreSQL server to use in place of the embedded database. */
  databaseUrl?: string | undefined;
  migrationsDir: string;
}

export interface Database extends RunningDatabase {
  embedded: boolean;
}

/** Opens and migrates the database. Expected failures throw a `DatabaseError`. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const migrations = await readMigrations(options.migrationsDir);
  const database = options.databaseUrl
    ? { url: options.databaseUrl, embedded: false, close: async () => {} }
    : await openEmbedded(options.dataDir);
  try {
    await withConnection(database.url, async (connection) => {
      await checkServer(connection);
      await migrate(connection, migrations);
    });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function openEmbedded(dataDir: string): Promise<Database> {
  // A lock of its own, so that the caller may hold the folder's main lock as well.
  const lock = await lockFolder(dataDir, "database");
  try {
    const start = () => openStorage(resolve(dataDir, "database"));
    const gate = await openGate(await start(), start);
    const stopUpkeep = scheduleUpkeep(gate.url);
    const close = () => stopUpkeep().then(gate.close).finally(lock.release);
    return { url: gate.url, embedded: true, close };
  } catch (error) {
    await lock.release();
    throw error;
  }
}
