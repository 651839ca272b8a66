import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@playpath/clinic/telemetry";
import { StartError } from "../start-error";
import type { Child } from "./child";

const CRASH_LIMIT = 5;
const CRASH_WINDOW_MS = 60_000;
const RESTART_DELAY_MS = 250;

interface Supervised {
  label: string;
  start(): Promise<Child>;
  changes: EventTarget | undefined;
}

/**
 * Keeps a service running until `stop`, and resolves once it has gone. Rejects if it keeps
 * crashing, unless its code is being edited: then the next change may well be the cure.
 */
export async function supervise({ label, start, changes }: Supervised, stop: AbortSignal) {
  let crashes: number[] = [];
  while (!stop.aborted) {
    const child = await start();
    const crash = await untilChangeOrStop(child.ended, changes, stop);
    await child.stop();
    if (crash === undefined) continue;

    const now = performance.now();
    crashes = [...crashes.filter((time) => now - time < CRASH_WINDOW_MS), now];
    if (crashes.length < CRASH_LIMIT) {
      // A stop sent to every process at once can reach the service first.
      await untilChangeOrStop(sleep(RESTART_DELAY_MS * crashes.length), undefined, stop);
      if (!stop.aborted) log.warn(`${label} stopped (${crash}); restarting it.`);
    } else if (changes) {
      log.warn(`${label} keeps stopping (${crash}); waiting for a change.`);
      await untilChangeOrStop(new Promise(() => {}), changes, stop);
    } else {
      throw new StartError(`${label} stopped ${CRASH_LIMIT} times in a minute (${crash}).`);
    }
  }
}

/** The outcome, or undefined if a change or a stop comes first. */
async function untilChangeOrStop<T>(
  outcome: Promise<T>,
  changes: EventTarget | undefined,
  stop: AbortSignal,
): Promise<T | undefined> {
  if (stop.aborted) return undefined;
  const waiting = new AbortController();
  const next = (target: EventTarget, event: string) =>
    once(target, event, { signal: waiting.signal }).then(() => undefined);
  return Promise.race([
    outcome,
    next(stop, "abort"),
    ...(changes ? [next(changes, "change")] : []),
  ]).finally(() => waiting.abort());
}
