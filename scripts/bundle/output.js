import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../checkout/root.js";

/**
 * Replaces an app's dist folder only once the new one is whole, so a failed build keeps the old.
 * @param {string} app
 * @param {(folder: string) => Promise<unknown>} fill
 */
export async function replaceDist(app, fill) {
  const dist = join(root, "apps", app, "dist");
  const draft = join(root, "apps", app, ".turbo", "dist");
  await rm(draft, { recursive: true, force: true });
  await fill(draft);
  await rm(dist, { recursive: true, force: true });
  await rename(draft, dist);
}
