import { constants, copyFile, mkdir, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { keepingAlive, withConnection } from "../connection";
import { DatabaseError, reasonOf } from "../database-error";
import { lockFolder } from "../folder-lock";
import { startEngine } from "./engine";
import { openGate, type RunningDatabase } from "./gate";

/**
 * A private copy of the embedded database that another process is serving at `url`. Reading every
 * row there would keep its one backend from learners all that while. Copying its files is many times
 * quicker, and they stand still for as long as a transaction holds the backend.
 */
export async function openCopy(dataDir: string, url: string): Promise<RunningDatabase> {
  const lock = await lockFolder(dataDir, "backup", "another backup");
  const copy = resolve(dataDir, "database.copy");
  const remove = () => rm(copy, { recursive: true, force: true });
  try {
    // A backup that was killed leaves its copy behind.
    await remove();
    await withConnection(url, async (connection) => {
      await connection.query("BEGIN");
      await keepingAlive(connection, copyFolder(resolve(dataDir, "database"), copy));
      // This fails if the hold was lost on the way.
      await connection.query("COMMIT");
    });
    await rm(join(copy, "postmaster.pid"), { force: true });
    // It recovers from its log, as after a crash. Nothing in it need reach the disk.
    const start = () => startEngine({ dataDir: copy });
    const gate = await openGate(await start(), start);
    return { url: gate.url, close: () => gate.close().finally(remove).finally(lock.release) };
  } catch (error) {
    await remove().finally(lock.release);
    throw new DatabaseError(`Cannot copy the running database to ${copy}: ${reasonOf(error)}.`, {
      cause: error,
    });
  }
}

/** Most of its thousand files are tiny, and `fs.cp` would take them one at a time. */
async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  const copies = (await readdir(from, { withFileTypes: true })).map((entry) => {
    const paths = [join(from, entry.name), join(to, entry.name)] as const;
    return entry.isDirectory()
      ? copyFolder(...paths)
      : copyFile(...paths, constants.COPYFILE_FICLONE);
  });
  // After a failure the rest must end before the folder can be removed.
  await Promise.allSettled(copies);
  await Promise.all(copies);
}
