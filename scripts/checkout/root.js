import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../../..");

/** @param {string} path From the root of the checkout. */
export function readJson(path) {
  return JSON.parse(readFileSync(resolve(root, path), "utf8"));
}
