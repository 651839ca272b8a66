import { createHash, randomBytes } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { flushPath } from "../flush";
import { type Batch, FIRST_LINE, type Header } from "./format";

const compress = promisify(gzip);

export type Append = (line: Header | Batch) => Promise<void>;

/** Written aside and renamed, so that `file` is either a whole backup or what it was before. */
export async function writeBackupFile<T>(
  file: string,
  fill: (append: Append) => Promise<T>,
): Promise<T> {
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const handle = await open(draft, "wx", 0o600);
  const hash = createHash("sha256");
  const write = (bytes: Buffer) => {
    hash.update(bytes);
    return handle.appendFile(bytes);
  };
  try {
    await write(Buffer.from(FIRST_LINE));
    // Gzip members laid end to end read as one stream.
    const result = await fill(async (line) => write(await compress(`${JSON.stringify(line)}\n`)));
    await handle.appendFile(hash.digest());
    await handle.sync();
    await handle.close();
    await rename(draft, file);
    flushPath(dirname(file));
    return result;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}
