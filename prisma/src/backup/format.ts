// A backup is a line of text, then gzipped JSON Lines, then the SHA-256 of all that comes before.
// The first JSON line is the header and each of the rest is a batch.
import { createHash, randomBytes } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { z } from "zod";
import { DatabaseError } from "../base/database-error";
import { flushPath } from "../base/disk";

export const FORMAT = 1;
export const FIRST_LINE = `Playpath backup, format ${FORMAT}. Keep it private: it holds health records and the clinic's secret.\n`;
/** Every format, past or future, begins like this. */
export const ANY_FIRST_LINE = /^Playpath backup, format (\d+)\..*\n/;
export const DIGEST_BYTES = 32;

export const removalsSchema = z.object({
  /** For each clinic's id, the time up to which these are all of its removals. */
  knownUntil: z.record(z.uuid(), z.iso.datetime()),
  entries: z.array(
    z.object({
      clinicId: z.uuid(),
      subject: z.string(),
      kind: z.string(),
      item: z.string(),
      state: z.unknown(),
      at: z.iso.datetime(),
    }),
  ),
});

export const headerSchema = z.object({
  takenAt: z.iso.datetime(),
  /** Those that the database had applied, oldest first. They say what schema the rows fit. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  /** Null only in an automatic backup, when the secret could not be found. */
  secret: z.string().nullable(),
  demo: z.boolean(),
  /** Here as well as in their table, so that restoring an older backup need not read the rows. */
  removals: removalsSchema.optional(),
});

/** Each value is PostgreSQL's own text for it, so nothing is rounded on its way through. */
export const batchSchema = z
  .object({
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string().nullable())),
  })
  .refine(({ columns, rows }) => rows.every((row) => row.length === columns.length));

export type Removals = z.infer<typeof removalsSchema>;
export type KeptRemoval = Removals["entries"][number];
export type Header = z.infer<typeof headerSchema>;
export type Batch = z.infer<typeof batchSchema>;

/** What a backup needs to know that the database does not. */
export type Identity = Pick<Header, "secret" | "demo">;

// An encrypted backup is a plain one inside an age file (age-encryption.org), so `age -d` opens it.

type Bytes = AsyncIterable<Uint8Array>;

export const ENCRYPTED_FIRST_LINE = "age-encryption.org/v1\n";
/** More than the header of a file that has only a passphrase. */
export const HEADER_BYTES = 256;

// One class, which the browser's types and Node's describe differently.
const streamOf = (bytes: Bytes) =>
  ReadableStream.from(bytes) as globalThis.ReadableStream<Uint8Array>;
const chunksOf = (stream: globalThis.ReadableStream<Uint8Array>) =>
  stream as ReadableStream<Uint8Array>;

async function encrypt(plain: Bytes, passphrase: string): Promise<Bytes> {
  const { Encrypter } = await import("age-encryption");
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return chunksOf(await encrypter.encrypt(streamOf(plain)));
}

/** A passphrase is slow to try by design, so it is tried once however often the file is read. */
export async function unlock(file: string, header: Uint8Array, passphrase: string | undefined) {
  if (!passphrase) {
    throw new DatabaseError(`${file} is encrypted. Set PLAYPATH_BACKUP_PASSPHRASE to open it.`);
  }
  const { Decrypter } = await import("age-encryption");
  const opener = new Decrypter();
  opener.addPassphrase(passphrase);
  const key = await opener.decryptHeader(header).catch(() => {
    throw new DatabaseError(
      `PLAYPATH_BACKUP_PASSPHRASE is not the passphrase of ${file}, or its beginning is damaged.`,
    );
  });
  const decrypter = new Decrypter();
  decrypter.addIdentity({ unwrapFileKey: () => key });
  return async function* decrypt(sealed: Bytes): Bytes {
    yield* chunksOf(await decrypter.decrypt(streamOf(sealed)));
  };
}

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
