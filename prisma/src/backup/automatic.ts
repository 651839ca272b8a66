// The backups that Playpath takes by itself, into the data folder.
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { withConnection } from "../connection";
import { DatabaseError, reasonOf } from "../database-error";
import type { Migration } from "../migrations/files";
import { pendingMigrations, readHistory } from "../migrations/migrate";
import { writeBackup } from "./dump";
import type { Identity } from "./format";

const KEPT_BEFORE_MIGRATIONS = 3;
const BEFORE_MIGRATION = /^before-\d+_\w+\.playpath$/;
const UNFINISHED = /^before-\d+_\w+\.playpath\.\w+\.partial$/;

export async function backupsFolder(dataDir: string): Promise<string> {
  const folder = join(dataDir, "backups");
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error) => {
    throw new DatabaseError(`Cannot make the folder ${folder}: ${reasonOf(error)}.`);
  });
  return folder;
}

/**
 * Does nothing for a new or an up-to-date database. The file is named after the migration, so one
 * that fails at every start cannot push the older backups out.
 */
export async function backUpBeforeMigrating(
  url: string,
  migrations: Migration[],
  { dataDir, identify }: { dataDir: string; identify: () => Identity },
): Promise<void> {
  const history = await withConnection(url, readHistory);
  const [next] = pendingMigrations(migrations, history);
  if (history.length === 0 || !next) return;

  const name = `before-${next.name}.playpath`;
  try {
    const folder = await backupsFolder(dataDir);
    const others = (await readdir(folder)).filter((other) => other !== name).sort();
    const remove = (names: string[]) => Promise.all(names.map((one) => rm(join(folder, one))));
    await remove(others.filter((other) => UNFINISHED.test(other)));
    console.error(`Backing up to ${join(folder, name)} before upgrading the database…`);
    await writeBackup(url, join(folder, name), identify());
    const older = others.filter((other) => BEFORE_MIGRATION.test(other));
    await remove(older.reverse().slice(KEPT_BEFORE_MIGRATIONS - 1));
  } catch (error) {
    throw new DatabaseError(
      `The database has not been upgraded, because it must be backed up first. ${reasonOf(error)}.`,
      { cause: error },
    );
  }
}
