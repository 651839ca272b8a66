// The backup that comes before a migration.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { withConnection } from "../base/connection";
import { DatabaseError, reasonOf } from "../base/database-error";
import type { Migration } from "../migrations/files";
import { pendingMigrations, readHistory, settledHistory } from "../migrations/migrate";
import { writeBackup } from "./dump";
import type { Identity } from "./format";
import { hasRecords } from "./occupancy";
import { writeAside } from "./writer";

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
