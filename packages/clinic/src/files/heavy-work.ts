// Memory is kept within a budget by letting work that needs much of it take turns. A process has
// in hand one heavy step, such as a picture or a roster, and the list of one archive's contents.
import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freeBytes } from "@playpath/db";
import pLimit from "p-limit";
import { Refusal } from "../base/refusal";

const openQueues = () => ({ steps: pLimit(1), archives: pLimit(1) });

// On the global object, because a bundler may give each route its own copy of this module.
const shared = globalThis as { playpathHeavyWork?: ReturnType<typeof openQueues> };
shared.playpathHeavyWork ??= openQueues();
const { steps, archives } = shared.playpathHeavyWork;

/** Never call it inside another step or a transaction, which the step ahead may be waiting for. */
export const asHeavyStep = <T>(work: () => Promise<T>) => steps(work);

/** For a board or pack. It takes a step for each file, so a photograph need not wait for them all. */
export const inArchiveTurn = <T>(work: () => Promise<T>) => archives(work);

/** Bytes that may be on disk, and so are read a part at a time. A `Uint8Array` is one. */
export interface ByteSource {
  readonly length: number;
  subarray(start?: number, end?: number): Uint8Array | Promise<Uint8Array>;
}

export const partOf = (source: ByteSource, from: number, length: number): ByteSource => ({
  length,
  subarray: (start = 0, end = length) =>
    source.subarray(from + start, from + Math.min(end, length)),
});

const CHUNK_BYTES = 64 * 1024;

export async function* chunksOf(source: ByteSource, start = 0, end = source.length) {
  for (let at = start; at < end; at += CHUNK_BYTES) {
    yield await source.subarray(at, Math.min(at + CHUNK_BYTES, end));
  }
}

/** Left for the database, which may be on the same disk. */
const KEPT_FREE_BYTES = 250e6;
const CHECKED_EVERY_BYTES = 4e6;

/** A `ByteSource` on disk, for what is too large to wait in memory. */
export class ScratchFile {
  length = 0;
  #checkedTo = CHECKED_EVERY_BYTES;

  constructor(
    private readonly handle: FileHandle,
    private readonly folder: string,
  ) {}

  async append(bytes: Uint8Array): Promise<void> {
    if (this.length + bytes.length > this.#checkedTo) {
      if ((await freeBytes(this.folder)) - bytes.length < KEPT_FREE_BYTES) throw diskFull();
      this.#checkedTo = this.length + bytes.length + CHECKED_EVERY_BYTES;
    }
    await this.handle.appendFile(bytes).catch(explain);
    this.length += bytes.length;
  }

  async subarray(start = 0, end = this.length): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, this.length) - start));
    await this.handle.read(bytes, 0, bytes.length, start);
    return bytes;
  }
}

const diskFull = () =>
  new Refusal("throttled", "The server's disk is too full to take this file. Tell your admin.");

function explain(error: NodeJS.ErrnoException): never {
  throw error.code === "ENOSPC" ? diskFull() : error;
}

/**
 * The file loses its name before anything is written, so nobody else can open it, and the system
 * frees it even if this process is killed. The launcher names the data folder, since the system's
 * temporary folder may itself be memory.
 */
export async function withScratchFile<T>(use: (file: ScratchFile) => Promise<T>): Promise<T> {
  const folder = process.env.PLAYPATH_SCRATCH_FOLDER ?? tmpdir();
  const path = join(/* turbopackIgnore: true */ folder, `playpath-scratch-${randomUUID()}`);
  const handle = await open(path, "ax+", 0o600).catch(explain);
  try {
    await unlink(path);
    return await use(new ScratchFile(handle, folder));
  } finally {
    await handle.close();
  }
}
