import { existsSync } from "node:fs";
import { join } from "node:path";
import { readJson, root } from "./root.js";
import { npm, run } from "./run.js";
import { inTurn } from "./turns.js";

/** npm writes this last, so an interrupted install leaves none. */
const INSTALLED = "node_modules/.package-lock.json";
const PROGRESS_MS = 15_000;

export async function ensureInstalled() {
  if (isInstalled()) return;
  await inTurn(async () => {
    if (isInstalled()) return;
    console.error("Installing dependencies (about a minute, the first time)…");
    const began = Date.now();
    const progress = setInterval(() => {
      console.error(`Still installing (${Math.round((Date.now() - began) / 1000)} s)…`);
    }, PROGRESS_MS);
    await run({
      name: "Installing dependencies",
      command: [
        ...npm(),
        "install",
        // No dependency needs its install script, and npm 10 does not read `allowScripts`.
        "--ignore-scripts",
        // These hold whatever the caller's npm settings or NODE_ENV say.
        "--include=dev",
        "--include=optional",
        "--global=false",
        "--dry-run=false",
        "--no-save",
        "--no-audit",
        "--no-fund",
        "--loglevel=error",
      ],
    }).finally(() => clearInterval(progress));
  });
}

function isInstalled() {
  if (!existsSync(join(root, INSTALLED))) return false;
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const wanted = readJson("package-lock.json").packages;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    if (!path.includes("node_modules/")) return true;
    // Optional packages are mostly the binaries for other systems.
    if (!(path in installed)) return optional;
    return installed[path].version === version && existsSync(join(root, path));
  });
}
