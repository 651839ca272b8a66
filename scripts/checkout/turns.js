import { mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./root.js";

const LOCK = join(root, ".turbo", "playpath.lock");
const HEARTBEAT_MS = 1_000;
const ABANDONED_AFTER_MS = 15_000;

/**
 * Lets one process at a time install or build in this checkout. It uses no library, because it
 * also guards the first install.
 * @param {() => Promise<void>} work
 */
export async function inTurn(work) {
  mkdirSync(dirname(LOCK), { recursive: true });
  if (!takeLock()) {
    console.error("Waiting for another install or build in this folder…");
    while (!takeLock()) await sleep(200);
  }
  const heartbeat = setInterval(() => utimesSync(LOCK, new Date(), new Date()), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(LOCK, { recursive: true, force: true });
  }
}

function takeLock() {
  const held = statSync(LOCK, { throwIfNoEntry: false });
  if (held && Date.now() - held.mtimeMs > ABANDONED_AFTER_MS) {
    rmSync(LOCK, { recursive: true, force: true });
  }
  try {
    mkdirSync(LOCK);
    return true;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EEXIST") return false;
    throw error;
  }
}
