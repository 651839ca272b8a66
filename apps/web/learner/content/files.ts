import { sha256Hex } from "@playpath/game-core";
import type { Store } from "@/learner/storage/store";
import { FILES_PER_REQUEST } from "@/shared/content/file-url";
import { Problem } from "@/shared/play/problem";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Gives only bytes that match their SHA-256. */
export type ReadFile = (sha256: string) => Promise<Bytes>;

/** Reads from the device, and downloads what is absent or has been damaged there. */
export function fileReader(store: Store, download: (sha256: string) => Promise<Bytes>): ReadFile {
  const reading = new Map<string, Promise<Bytes>>();

  async function read(sha256: string): Promise<Bytes> {
    const kept = await store.read(["files"], (tx) => tx.store.get(sha256));
    if (kept && sha256Hex(kept) === sha256) return kept;
    const bytes = await download(sha256);
    if (sha256Hex(bytes) !== sha256) throw new Problem("content", `${sha256} fails its checksum`);
    await store.write(["files"], (tx) => tx.store.put(bytes, sha256));
    return bytes;
  }

  return (sha256) => {
    const pending = reading.get(sha256) ?? read(sha256).finally(() => reading.delete(sha256));
    reading.set(sha256, pending);
    return pending;
  };
}

interface Wanted {
  readonly sha256: string;
  resolve(bytes: Bytes): void;
  reject(error: unknown): void;
}

/** Downloads files in few requests: whatever is asked for during one goes together in the next. */
export function downloader(fetchFiles: (sha256s: string[]) => Promise<Map<string, Bytes>>) {
  const waiting: Wanted[] = [];
  let busy = false;

  async function drain(): Promise<void> {
    busy = true;
    while (waiting.length > 0) {
      const batch = waiting.splice(0, FILES_PER_REQUEST);
      try {
        const files = await fetchFiles(batch.map(({ sha256 }) => sha256));
        for (const { sha256, resolve, reject } of batch) {
          const bytes = files.get(sha256);
          if (bytes) resolve(bytes);
          else reject(new Problem("content", `The server has no file ${sha256}`));
        }
      } catch (error) {
        // Each batch behind this one would wait out a timeout of its own.
        for (const { reject } of [...batch, ...waiting.splice(0)]) reject(error);
      }
    }
    busy = false;
  }

  return (sha256: string) =>
    new Promise<Bytes>((resolve, reject) => {
      waiting.push({ sha256, resolve, reject });
      if (!busy) void drain();
    });
}
