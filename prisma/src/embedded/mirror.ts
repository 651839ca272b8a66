import { constants, copyFile, mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { codeOf } from "../base/database-error";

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
