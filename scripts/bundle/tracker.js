import { createHash } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build, context } from "esbuild";
import { root } from "../checkout/root.js";
import { readTrackerParts } from "./tracker-parts.js";

/** @typedef {{ role: string, path: string, integrity: string, bytes: Uint8Array }} TrackerFile */

/** TRACKER_PATH in the web app. */
const ADDRESS = "/play/tracker";

/**
 * A classic worker, because LiteRT loads itself with `importScripts`.
 * @satisfies {import("esbuild").BuildOptions}
 */
const WORKER = {
  absWorkingDir: root,
  entryPoints: ["apps/web/worker/tracker/main.ts"],
  bundle: true,
  format: "iife",
  target: "safari16",
  logLevel: "warning",
};

/**
 * Named by its content, so that no cache can mix two versions.
 * @param {{ role: string, extension: string, bytes: Uint8Array }} part
 * @returns {TrackerFile}
 */
function addressed({ role, extension, bytes }) {
  const digest = createHash("sha256").update(bytes).digest();
  const path = `${ADDRESS}/${role}.${digest.toString("hex", 0, 8)}.${extension}`;
  return { role, path, integrity: `sha256-${digest.toString("base64")}`, bytes };
}

/** Every file of the head tracker, in memory. */
export async function bundleTracker() {
  const { outputFiles } = await build({ ...WORKER, minify: true, write: false });
  const worker = outputFiles.map(({ contents }) => ({
    role: "worker",
    extension: "js",
    bytes: contents,
  }));
  return [...worker, ...(await readTrackerParts())].map(addressed);
}

/**
 * What tells the pages where the files are, when Next compiles them.
 * @param {Omit<TrackerFile, "bytes">[]} files
 */
export function trackerEnvironment(files) {
  const entries = files.map(({ role, path, integrity }) => [role, { path, integrity }]);
  return { NEXT_PUBLIC_TRACKER_FILES: JSON.stringify(Object.fromEntries(entries)) };
}

/**
 * @param {TrackerFile[]} files
 * @param {string} publicFolder
 */
export async function writeTracker(files, publicFolder) {
  await rm(join(publicFolder, ADDRESS), { recursive: true, force: true });
  for (const { path, bytes } of files) {
    await mkdir(dirname(join(publicFolder, path)), { recursive: true });
    await writeFile(join(publicFolder, path), bytes);
  }
}

/** For `next dev`: rebuilds the worker at one address whenever it is edited. */
export async function watchTracker() {
  const publicFolder = join(root, "apps/web/public");
  const parts = (await readTrackerParts()).map(addressed);
  await writeTracker(parts, publicFolder);
  const worker = { role: "worker", path: `${ADDRESS}/worker.js`, integrity: "" };
  const outfile = join(publicFolder, worker.path);
  await (await context({ ...WORKER, outfile, sourcemap: "inline" })).watch();
  return trackerEnvironment([worker, ...parts]);
}
