import { constants, copyFile, mkdir, readdir, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { keepingAlive, withConnection } from "../base/connection";
import { codeOf, failed } from "../base/database-error";
import { folderBytes, hasRoom } from "../base/disk";
import { lockFolder } from "../base/folder-lock";
import { HOLD } from "./backend";
import { startEngine } from "./engine";
import { openGate, type RunningDatabase } from "./gate";

/** The copy's name in the data folder, and in any other. */
export const COPY_NAMES = { own: "database.copy", elsewhere: "playpath-database.copy" };

interface Source {
  dataDir: string;
  /** Where another process is serving the database, if one is. */
  url: string | undefined;
  /** A folder for the copy, should the data folder have no room. */
  elsewhere: string;
}

/**
 * A private copy of the embedded database. Reading every row of a running one would keep its one
 * backend from learners all that while, and one on a full disk cannot be opened where it is.
 */
export async function openCopy({ dataDir, url, elsewhere }: Source): Promise<RunningDatabase> {
  const lock = await lockFolder(dataDir, "backup", "another backup");
  const original = resolve(dataDir, "database");
  const [own, other] = [resolve(dataDir, COPY_NAMES.own), resolve(elsewhere, COPY_NAMES.elsewhere)];
  let copy = own;
  const remove = (folder = copy) => rm(folder, { recursive: true, force: true });
  try {
    // A backup that was killed leaves its copy behind.
    await remove(own);
    const bytes = await folderBytes(original);
    if (!(await hasRoom(dataDir, bytes))) {
      copy = other;
      await remove(other);
      if (!(await hasRoom(elsewhere, bytes))) {
        throw new Error(`it takes ${Math.ceil(bytes / 1e6)} MB, and there is no room for that`);
      }
    }
    const update = await mirror(original, copy);
    // Requests then wait only for the files that change meanwhile, however large the database is.
    // Windows does not keep the date of a file that is open.
    if (url && process.platform !== "win32") await update({ isStill: false });
    await whileStill({ dataDir, url }, () => update({ isStill: true }));
    await rm(join(copy, "postmaster.pid"), { force: true });
    // It recovers from its log, as after a crash. Nothing in it need reach the disk.
    const start = () => startEngine({ dataDir: copy });
    const gate = await openGate(await start(), start);
    return { url: gate.url, close: () => gate.close().finally(remove).finally(lock.release) };
  } catch (error) {
    await remove().finally(lock.release);
    throw failed(`Cannot copy the database to ${copy}`, error);
  }
}

/** The files stand still for as long as a connection holds the backend, or nothing has them open. */
async function whileStill({ dataDir, url }: Omit<Source, "elsewhere">, work: () => Promise<void>) {
  if (!url) {
    const lock = await lockFolder(dataDir, "database");
    return work().finally(lock.release);
  }
  return withConnection(url, async (connection) => {
    await connection.query(HOLD);
    await keepingAlive(connection, work(), HOLD);
    // This fails if the hold was lost on the way.
    await connection.query(HOLD);
  });
}

/** A file written this lately could be written again without its date showing it. */
const SETTLED_MS = 3_000;

/**
 * Makes the folder `to`, and gives a function that brings it up to date with `from`. The copy is
 * exact once that has run while `from` stood still.
 */
export async function mirror(from: string, to: string) {
  await mkdir(to, { mode: 0o700 });
  /** What each file's original looked like when it was copied, if it had settled. */
  const copied = new Map<string, string>();

  async function updateFile(path: string): Promise<void> {
    const { ino, size, mtimeMs, ctimeMs } = await stat(join(from, path));
    const looks = `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
    if (copied.get(path) === looks) return;
    const isSettled = Date.now() - mtimeMs > SETTLED_MS;
    copied.delete(path);
    await copyFile(join(from, path), join(to, path), constants.COPYFILE_FICLONE);
    if (isSettled) copied.set(path, looks);
  }

  /** Most of a database's thousand files are tiny, and `fs.cp` would take them one at a time. */
  async function updateFolder(path: string, isStill: boolean): Promise<void> {
    await mkdir(join(to, path), { recursive: true, mode: 0o700 });
    const entries = await readdir(join(from, path), { withFileTypes: true });
    const names = new Set(entries.map(({ name }) => name));
    for (const name of await readdir(join(to, path))) {
      if (!names.has(name)) await rm(join(to, path, name), { recursive: true });
    }
    const updates = entries.map((entry) => {
      const inner = join(path, entry.name);
      return (entry.isDirectory() ? updateFolder(inner, isStill) : updateFile(inner)).catch(
        (error) => {
          if (isStill || codeOf(error) !== "ENOENT") throw error;
        },
      );
    });
    // After a failure the rest must end before the folder can be removed.
    await Promise.allSettled(updates);
    await Promise.all(updates);
  }

  return ({ isStill }: { isStill: boolean }) => updateFolder("", isStill);
}
