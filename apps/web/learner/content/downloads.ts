import { FILES_PER_REQUEST } from "@/shared/content/file-url";
import { Problem } from "@/shared/play/problem";
import type { Bytes } from "./files";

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
