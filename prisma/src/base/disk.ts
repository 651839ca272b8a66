import fs from "node:fs";
import { readdir, stat, statfs } from "node:fs/promises";
import { join } from "node:path";

/** The embedded database's log grows 16 MB at a time. With less than this, its disk counts as full. */
export const LEAST_FREE_BYTES = 32_000_000;

/** What a user other than root may still write. */
export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

/** Whether this much can be written without bringing the disk near to full. */
export const hasRoom = async (folder: string, bytes: number) =>
  (await freeBytes(folder)) >= bytes + 2 * LEAST_FREE_BYTES;

export async function folderBytes(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  // A running database deletes files as it goes.
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => null)));
  return files.reduce((total, file) => total + (file?.size ?? 0), 0);
}

/** Returns once the file, or the folder's list of names, is on the disk. */
export function flushPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? "r" : "r+");
  try {
    flush(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function flush(descriptor: number): void {
  // Windows cannot flush a folder.
  if (process.platform === "win32" && fs.fstatSync(descriptor).isDirectory()) return;
  fs.fsyncSync(descriptor);
}
