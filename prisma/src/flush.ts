import fs from "node:fs";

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
