import { createHash } from "node:crypto";
import { type FileHandle, open, stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { ZodType } from "zod";
import { codeOf, DatabaseError, failed } from "../base/database-error";
import {
  ANY_FIRST_LINE,
  type Batch,
  batchSchema,
  DIGEST_BYTES,
  ENCRYPTED_FIRST_LINE,
  FORMAT,
  HEADER_BYTES,
  type Header,
  headerSchema,
  unlock,
} from "./format";

const CHUNK_BYTES = 256 * 1024;
/** The most that the embedded database takes in one statement, and far above any row. */
const MAX_LINE_BYTES = 256 * 1024 * 1024;
const NEWLINE = 0x0a;

export interface Backup {
  file: string;
  header: Header;
  /** Can be read once. */
  batches: AsyncIterable<Batch>;
  close(): Promise<void>;
}

/** Checks every byte of the file before it gives out any of them. */
export async function openBackup(
  file: string,
  { passphrase }: { passphrase?: string | undefined } = {},
): Promise<Backup> {
  let handle: FileHandle | undefined;
  try {
    // Opening a pipe would wait for a writer, and it could not be read twice.
    if (!(await stat(file)).isFile()) throw new DatabaseError(`${file} is not a file.`);
    const opened = await open(file);
    handle = opened;
    const contents = await contentsOf(opened, file, passphrase);
    const { start, end } = await verify(contents(), file);
    const lines = linesOf(pipeline(between(contents(), start, end), createGunzip(), () => {}));

    async function next<T>(schema: ZodType<T>): Promise<T | undefined> {
      try {
        const { done, value } = await lines.next();
        return done ? undefined : schema.parse(JSON.parse(value));
      } catch (cause) {
        // The cause is not shown: it may quote a record.
        throw new DatabaseError(`${file} is not laid out as a Playpath backup is.`, { cause });
      }
    }
    async function* batches() {
      for (let batch = await next(batchSchema); batch; batch = await next(batchSchema)) yield batch;
    }

    const header = await next(headerSchema);
    if (!header) throw new DatabaseError(`${file} has no header.`);
    const close = () => lines.return().then(() => opened.close());
    return { file, header, batches: batches(), close };
  } catch (error) {
    await handle?.close();
    if (error instanceof DatabaseError) throw error;
    throw failed(`Cannot read ${file}`, error);
  }
}

const beginsEncrypted = (beginning: Buffer) =>
  beginning.toString("latin1").startsWith(ENCRYPTED_FIRST_LINE);

export async function isEncrypted(file: string): Promise<boolean> {
  const handle = await open(file);
  return beginsEncrypted(await readAt(handle, 0, HEADER_BYTES).finally(() => handle.close()));
}

/** Gives a function that reads the plain backup from its beginning. */
async function contentsOf(handle: FileHandle, file: string, passphrase: string | undefined) {
  const beginning = await readAt(handle, 0, HEADER_BYTES);
  if (!beginsEncrypted(beginning)) return () => chunksOf(handle);
  const decrypt = await unlock(file, beginning, passphrase);
  return async function* () {
    try {
      yield* decrypt(chunksOf(handle));
    } catch (error) {
      throw codeOf(error) ? error : damaged(file);
    }
  };
}

const damaged = (file: string) =>
  new DatabaseError(
    `${file} is damaged: it has been cut short or altered since it was written. Use another copy.`,
  );

/** Gives the range of the compressed part. */
async function verify(chunks: AsyncIterable<Uint8Array>, file: string) {
  const hash = createHash("sha256");
  let [start, end, tail] = [0, 0, Buffer.alloc(0)];
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([tail, chunk]);
    start ||= firstLineOf(bytes, file).length;
    const body = bytes.subarray(0, -DIGEST_BYTES);
    hash.update(body);
    [end, tail] = [end + body.length, bytes.subarray(body.length)];
  }
  if (!hash.digest().equals(tail)) throw damaged(file);
  return { start, end };
}

function firstLineOf(beginning: Buffer, file: string): string {
  const [firstLine, format] = ANY_FIRST_LINE.exec(beginning.toString("latin1", 0, 256)) ?? [];
  if (!firstLine) {
    throw new DatabaseError(`${file} is not a Playpath backup, or its beginning is damaged.`);
  }
  if (Number(format) > FORMAT) {
    throw new DatabaseError(
      `${file} is from a newer version of Playpath (backup format ${format}): upgrade Playpath.`,
    );
  }
  return firstLine;
}

async function readAt(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function* chunksOf(handle: FileHandle) {
  for (let position = 0; ; ) {
    const chunk = await readAt(handle, position, CHUNK_BYTES);
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}

async function* between(chunks: AsyncIterable<Uint8Array>, start: number, end: number) {
  let position = 0;
  for await (const chunk of chunks) {
    yield chunk.subarray(Math.max(0, start - position), end - position);
    position += chunk.length;
    if (position >= end) return;
  }
  throw new Error("it was cut short while it was being read");
}

/** Node's readline would also break at U+2028, which JSON leaves as it is in a note's text. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (let chunk of chunks) {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...parts, chunk.subarray(0, at)]).toString();
      [parts, size, chunk] = [[], 0, chunk.subarray(at + 1)];
    }
    parts.push(chunk);
    size += chunk.length;
    if (size > MAX_LINE_BYTES) throw new Error("a line is too long");
  }
  if (size > 0) throw new Error("the last line is unfinished");
}
