import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { SHIPPED_CONTENT } from ".";

/** A copy of the shipped content for one test to spoil. */
export async function copyOfContent() {
  const dir = await mkdtemp(join(tmpdir(), "playpath-content-"));
  onTestFinished(() => rm(dir, { recursive: true }));
  await cp(SHIPPED_CONTENT, dir, { recursive: true });
  return {
    dir,
    remove: (path: string) => rm(join(dir, path), { recursive: true }),
    async edit(path: string, change: (text: string) => string | Uint8Array) {
      const before = await readFile(join(dir, path), "utf8").catch(() => "");
      await writeFile(join(dir, path), change(before));
    },
  };
}
