import { createHash, randomBytes } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { flushPath } from "../base/disk";
import { encrypt } from "./encryption";
import { type Batch, FIRST_LINE, type Header } from "./format";

const compress = promisify(gzip);

export type Append = (line: Header | Batch) => Promise<void>;

/** `write` is given a draft's name. Until it has succeeded, `file` stays as it was. */
export async function writeAside<T>(file: string, write: (draft: string) => Promise<T>) {
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    const result = await write(draft);
    flushPath(draft);
    await rename(draft, file);
    flushPath(dirname(file));
    return result;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Writes the lines that `fill` gives to a new file, and has it on the disk before it returns. */
export async function writeBackupFile<T>(
  file: string,
  fill: (append: Append) => Promise<T>,
  passphrase?: string,
): Promise<T> {
  const plain = new PassThrough();
  const bytes = passphrase ? await encrypt(plain, passphrase) : plain;
  const handle = await open(file, "wx", 0o600);
  const saving = (async () => {
    for await (const chunk of bytes) await handle.appendFile(chunk);
  })();
  const hash = createHash("sha256");
  const write = (chunk: Buffer) => {
    hash.update(chunk);
    return Promise.race([saving, new Promise<void>((taken) => plain.write(chunk, () => taken()))]);
  };
  try {
    await write(Buffer.from(FIRST_LINE));
    // Gzip members laid end to end read as one stream.
    const result = await fill(async (line) => write(await compress(`${JSON.stringify(line)}\n`)));
    plain.end(hash.digest());
    await saving;
    await handle.sync();
    return result;
  } finally {
    plain.destroy();
    await saving.catch(() => {});
    await handle.close();
  }
}
