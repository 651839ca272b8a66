import { copyFileSync, existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { prepareQueues, reapplyRemovals } from "@playpath/clinic";
import {
  addToRemovalsFile,
  type Backup,
  backupsFolder,
  DatabaseError,
  lockFolder,
  type Migration,
  mergeRemovals,
  openBackup,
  openUnmigrated,
  placeBackup,
  readMigrations,
  readOccupancy,
  restoreBackup,
  writeBackup,
} from "@playpath/clinic/database";
import { CommandError, systemCode } from "../base/errors";
import {
  identityOf,
  isRealFolder,
  markAsDemo,
  secretFile,
  storedSecret,
  storeSecret,
} from "../installation/data-folder";
import type { Settings } from "../installation/settings";
import { contentsOf, databaseOf } from "./back-up";
import { describeReapplied, findRemovals } from "./removals";

interface Request {
  file: string;
  replace: boolean;
  migrationsDir: string;
}

/** Whatever can be refused is refused before anything is changed, and nothing is ever deleted unkept. */
export async function restore(settings: Settings, { file, replace, migrationsDir }: Request) {
  const migrations = await readMigrations(migrationsDir);
  const backup = await openBackup(file, settings.backups);
  try {
    placeBackup(backup, migrations);
    checkSecret(settings, backup);
    const demo = restoresAsDemo(settings, backup);
    const lock = await claimFolder(settings.dataDir);
    return await restoreInto({ ...settings, demo }, backup, migrations, replace).finally(
      lock.release,
    );
  } finally {
    await backup.close();
  }
}

async function restoreInto(
  settings: Settings,
  backup: Backup,
  migrations: Migration[],
  replace: boolean,
): Promise<string[]> {
  const { dataDir, demo } = settings;
  const time = new Date().toISOString().replace(/[-:.]/g, "");
  if (demo) markAsDemo(dataDir);
  const { database, ...displaced } = await makeWay(settings, migrations, { replace, time });
  try {
    const sources = await findRemovals(settings, backup, {
      url: database.url,
      migrations,
      ...displaced,
    });
    const removals = mergeRemovals(...sources.flatMap((source) => source.removals ?? []));
    await addToRemovalsFile(dataDir, removals);
    await prepareQueues(database.url);
    const { counts, leftOut, finished } = await restoreBackup(
      database.url,
      backup,
      migrations,
      (tx) => reapplyRemovals(tx, removals.entries, new Date()),
    );
    for (const table of leftOut) {
      console.error(
        `warning: The table ${JSON.stringify(table)} is not Playpath's, and was left out.`,
      );
    }
    const takenAt = new Date(backup.header.takenAt).toUTCString();
    return [
      `Restored ${contentsOf(counts)}, as of ${takenAt}, to ${databaseOf(settings)}.`,
      ...describeReapplied(finished, sources, backup.header.takenAt),
      ...adoptSecret(settings, backup, time),
      `Start Playpath with ${demo ? "--demo and " : ""}--data ${dataDir}.`,
    ];
  } finally {
    await database.close();
  }
}

/** The demo and a real clinic never share a folder. On a server, the demo is a clinic like any other. */
function restoresAsDemo(
  { dataDir, databaseUrl, demo }: Settings,
  { file, header }: Backup,
): boolean {
  if (demo && !header.demo) {
    throw new CommandError(`${dataDir} holds the demo. Choose another folder with --data.`);
  }
  if (!header.demo || databaseUrl) return false;
  if (isRealFolder(dataDir)) {
    throw new CommandError(
      `${file} holds the demo, and ${dataDir} is a real clinic's folder. Choose another with --data.`,
    );
  }
  return true;
}

/** A running Playpath holds rooms and the secret in memory, and would go on acknowledging play. */
function claimFolder(dataDir: string) {
  return lockFolder(dataDir).catch((error) => {
    if (!(error instanceof DatabaseError && error.inUse)) throw error;
    throw new CommandError(
      `Playpath is running in ${dataDir}, so nothing was restored. Stop it and run this again with --replace, or restore into another folder with --data.`,
    );
  });
}

/** Opens the database, once whatever it holds has been kept. */
async function makeWay(
  settings: Settings,
  migrations: Migration[],
  { replace, time }: { replace: boolean; time: string },
) {
  const { dataDir, databaseUrl } = settings;
  const folder = join(dataDir, "database");
  const existed = !databaseUrl && existsSync(folder);
  let database: Awaited<ReturnType<typeof openUnmigrated>> | undefined;
  try {
    database = await openUnmigrated(settings);
    const { inUse, hasRecords } = await readOccupancy(database.url, migrations);
    if (inUse) {
      throw new CommandError(
        "Something else is connected to the database in DATABASE_URL, so nothing was restored. Stop every Playpath that uses it, or restore into a new database.",
      );
    }
    if (hasRecords && !replace) {
      throw new CommandError(
        `There are already records in ${databaseOf(settings)}, so nothing was restored. Add --replace to back them up and replace them, or restore somewhere new.`,
      );
    }
    if (hasRecords) {
      const kept = join(await backupsFolder(dataDir), `replaced-${time}.playpath`);
      const counts = await writeBackup(database.url, kept, identityOf(settings), settings.backups);
      console.log(`Kept what was there, ${contentsOf(counts)}, in ${kept}.`);
      return { database, kept };
    }
    return { database };
  } catch (error) {
    await database?.close();
    if (!existed || !(error instanceof DatabaseError) || error.inUse) throw error;
    // A database that is damaged, or from a newer version, is the very reason for many a restore.
    if (!replace) {
      throw new CommandError(`${error.message} Or add --replace to set that database aside.`);
    }
    const aside = `${folder}.replaced-${time}`;
    renameSync(folder, aside);
    console.error(`warning: ${error.message}`);
    console.log(`What was there could not be backed up, so its files were moved to ${aside}.`);
    return { database: await openUnmigrated(settings), setAside: aside };
  }
}

// Links, sign-ins and authenticator apps work only under the secret that they were made with.

function checkSecret(settings: Settings, { file, header: { secret } }: Backup): void {
  if (!secret || settings.secret === secret) return;
  const { dataDir, databaseUrl } = settings;
  // The file is read without the white space around it, so it could not stand in for this one.
  if (secret !== secret.trim()) {
    throw new CommandError(
      `${file} was made with a PLAYPATH_SECRET that begins or ends with white space. Set it to exactly that, and run this again.`,
    );
  }
  if (settings.secret) {
    throw new CommandError(
      `PLAYPATH_SECRET is not the secret in ${file}, so links and sign-ins would stop working. Run this again without it, then set it to what is written to ${secretFile(dataDir)}.`,
    );
  }
  const stored = storedSecret(dataDir);
  if (databaseUrl && existsSync(join(dataDir, "database")) && stored && stored !== secret) {
    throw new CommandError(
      `${dataDir} holds an embedded database whose links need another secret. Choose a new folder with --data.`,
    );
  }
}

/** Makes the backup's secret the folder's, keeping the one that it displaces. Gives lines to print. */
function adoptSecret(settings: Settings, { header: { secret } }: Backup, time: string) {
  const { dataDir } = settings;
  if (!secret) return ["This backup holds no secret. Links need the one that was in use then."];
  if (settings.secret || storedSecret(dataDir) === secret) return [];

  const file = secretFile(dataDir);
  const aside = existsSync(file) && `${file}.replaced-${time}`;
  try {
    if (aside) copyFileSync(file, aside);
    storeSecret(dataDir, secret);
  } catch (error) {
    throw new CommandError(
      `The records were restored, but ${file} cannot be written (${systemCode(error)}). Put that right, and run this again with --replace.`,
    );
  }
  return [
    `Its secret is now in ${file}. Wherever PLAYPATH_SECRET is set, it must be the same.`,
    ...(aside ? [`The folder's earlier secret is in ${aside}.`] : []),
  ];
}
