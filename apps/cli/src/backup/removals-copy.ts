import { setTimeout as sleep } from "node:timers/promises";
import { type Operator, removalsMark } from "@playpath/clinic";
import { addToRemovalsFile, readRemovals } from "@playpath/clinic/database";
import { messageOf } from "../base/errors";

const LOOK_EVERY_MS = 1_000;
/** With nothing new it is still written this often, to say how far its knowledge reaches. */
const REFRESH_MS = 10 * 60_000;

/**
 * Keeps the data folder's copy of the removals up to date, and gives the way to stop. It needs no
 * job: the table is the durable queue, and every launcher with a folder must get a copy of its own.
 */
export async function copyRemovals(operator: Operator, databaseUrl: string, dataDir: string) {
  let copied: { mark: string; at: number } | undefined;
  let isFailing = false;

  async function copy(unlessWithinMs: number): Promise<void> {
    // While the database is away nothing can be removed, and the health check says so.
    const mark = await removalsMark(operator).catch(() => undefined);
    if (!mark || (copied?.mark === mark && Date.now() - copied.at < unlessWithinMs)) return;
    try {
      await addToRemovalsFile(dataDir, await readRemovals(databaseUrl));
      copied = { mark, at: Date.now() };
      isFailing = false;
    } catch (error) {
      if (!isFailing) console.error(`warning: Removals are not being copied. ${messageOf(error)}`);
      isFailing = true;
    }
  }

  const stop = new AbortController();
  async function watch(): Promise<void> {
    while (await sleep(LOOK_EVERY_MS, true, { signal: stop.signal }).catch(() => false)) {
      await copy(REFRESH_MS);
    }
    await copy(0);
  }

  await copy(0);
  const watching = watch();
  return () => {
    stop.abort();
    return watching;
  };
}
