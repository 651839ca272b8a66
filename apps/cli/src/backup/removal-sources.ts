// Where a restore looks for what has been removed since its backup was taken.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  type Backup,
  backupsFolder,
  type Migration,
  openBackup,
  type Removals,
  readRemovals,
  readRemovalsFile,
  removalsFile,
  removalsIn,
} from "@playpath/clinic/database";
import { messageOf, systemCode } from "../base/errors";
import { DEFAULT_DATA, type Settings } from "../installation/settings";

export interface Source {
  readonly name: string;
  readonly removals?: Removals;
  /** Why it could not be read. */
  readonly problem?: string;
}

interface Target {
  readonly url: string;
  readonly migrations: Migration[];
  /** The backup that has just been made of it. */
  readonly kept?: string | undefined;
  /** Where the files of a database that could not be opened were moved to. */
  readonly setAside?: string | undefined;
}

const DATABASE = "the database that was replaced";

/** Changes nothing. A source that is not there is left out, and one that fails says why. */
export async function findRemovals(settings: Settings, backup: Backup, target: Target) {
  const { dataDir } = settings;
  const { url, migrations, setAside } = target;
  // A restore into a new folder leaves the old one standing: around the file, or in its usual place.
  const beside = dirname(backup.file);
  const folders = [dataDir, beside, dirname(beside), resolve(DEFAULT_DATA)];
  const copies = await Promise.all(
    [...new Set(folders)].map((one) => consult(removalsFile(one), () => readRemovalsFile(one))),
  );
  return [
    ...(setAside
      ? [{ name: DATABASE, problem: `It could not be opened, and is in ${setAside}.` }]
      : await consult(DATABASE, () => readRemovals(url, migrations))),
    ...copies.flat(),
    ...(await newerBackups(settings, backup, target)),
  ];
}

async function consult(name: string, read: () => Promise<Removals | undefined>): Promise<Source[]> {
  try {
    const removals = await read();
    return removals ? [{ name, removals }] : [];
  } catch (error) {
    return [{ name, problem: messageOf(error) }];
  }
}

async function newerBackups(
  settings: Settings,
  restored: Backup,
  { url, migrations, kept }: Target,
) {
  const folders = [
    await backupsFolder(settings.dataDir),
    ...settings.backups.folders.map(({ path }) => path),
    dirname(restored.file),
  ];
  const { takenAt } = restored.header;
  const { files, sources } = writtenSince(folders, Date.parse(takenAt));
  for (const known of [restored.file, kept]) if (known) files.delete(realpathSync(known));
  /** For each installation's secret, the newest backup whose rows had to be loaded. */
  const loaded = new Map<string | null, string>();

  async function read(file: string) {
    const backup = await openBackup(file, settings.backups);
    try {
      const { header } = backup;
      if (header.takenAt <= takenAt) return undefined;
      if (header.removals) return header.removals;
      // Loading is slow, and a backup knows all that the ones before it do.
      if (header.takenAt <= (loaded.get(header.secret) ?? "")) return undefined;
      const removals = await removalsIn(backup, url, migrations);
      loaded.set(header.secret, header.takenAt);
      return removals;
    } finally {
      await backup.close();
    }
  }

  for (const [file] of [...files].sort(([, a], [, b]) => b - a)) {
    sources.push(...(await consult(file, () => read(file))));
  }
  return sources;
}

/** Backups with the time of their writing, which cannot be before they were taken. */
function writtenSince(folders: string[], since: number) {
  const files = new Map<string, number>();
  const sources: Source[] = [];
  function tryTo(name: string, look: () => void): void {
    try {
      look();
    } catch (error) {
      sources.push({ name, problem: `It cannot be read (${systemCode(error)}).` });
    }
  }
  for (const folder of new Set(folders)) {
    tryTo(folder, () => {
      const paths = readdirSync(folder).map((name) => join(folder, name));
      for (const path of paths.filter((one) => one.endsWith(".playpath"))) {
        tryTo(path, () => {
          const { mtimeMs } = statSync(path);
          if (mtimeMs > since) files.set(realpathSync(path), mtimeMs);
        });
      }
    });
  }
  return { files, sources };
}
