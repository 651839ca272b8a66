import { sha256Hex } from "@playpath/game-core";
import type { Store } from "@/learner/storage/store";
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
