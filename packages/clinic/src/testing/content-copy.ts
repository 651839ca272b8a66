import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { makeTestContent } from "./test-content";

/** A copy of the tests' content for one test to spoil. */
export async function copyOfContent() {
  const { dir, remove } = await makeTestContent();
  onTestFinished(remove);
  return {
    dir,
    remove: (path: string) => rm(join(dir, path), { recursive: true }),
    async edit(path: string, change: (text: string) => string | Uint8Array) {
      const before = await readFile(join(dir, path), "utf8").catch(() => "");
      await writeFile(join(dir, path), change(before));
    },
  };
}
