import { setTimeout as sleep } from "node:timers/promises";
import { freeBytes, LEAST_FREE_BYTES } from "@playpath/clinic/database";
import { CommandError } from "../../base/errors";
import type { ServiceName } from "../../installation/layout";
import type { Services } from "./services";

const PROBE_TIMEOUT_MS = 5_000;
const PROBES = { web: "/api/health", realtime: "/healthz" };

/** It has a key for each service that this node runs, and `disk` while that is full. */
export type Health = { ok: boolean; database: boolean; disk?: false } & Partial<
  Record<ServiceName, boolean>
>;

/** The answer while starting and while stopping. */
export const allDown = (names: readonly ServiceName[]): Health => ({
  ok: false,
  database: false,
  ...Object.fromEntries(names.map((name) => [name, false])),
});

/** Asks each part afresh. Callers that overlap share one round of questions. */
export function healthCheck(ping: () => Promise<unknown>, services: Services) {
  async function check(): Promise<Health> {
    const [database, ...answered] = await Promise.all([
      succeeds(ping()),
      ...services.names.map((name) => answers(services.portOf(name), PROBES[name])),
    ]);
    const parts = services.names.map((name, index) => [name, answered[index]]);
    return { ok: database && answered.every(Boolean), database, ...Object.fromEntries(parts) };
  }
  let current: Promise<Health> | undefined;
  return () => {
    current ??= check().finally(() => {
      current = undefined;
    });
    return current;
  };
}

/** On a full disk the embedded database still answers questions, but can save no play. */
export function withDisk(check: () => Promise<Health>, dataDir: string) {
  return async (): Promise<Health> => {
    const [health, free] = await Promise.all([check(), freeBytes(dataDir).catch(() => 0)]);
    return free < LEAST_FREE_BYTES ? { ...health, ok: false, disk: false } : health;
  };
}

export async function untilHealthy(
  check: () => Promise<Health>,
  limitMs: number,
  stop: AbortSignal,
): Promise<void> {
  const began = performance.now();
  for (let health = await check(); !health.ok; health = await check()) {
    const waited = performance.now() - began;
    if (waited > limitMs) {
      const { ok, ...parts } = health;
      const down = Object.entries(parts)
        .flatMap(([part, up]) => (up ? [] : [part]))
        .join(", ");
      throw new CommandError(`Still not answering after ${limitMs / 1000} seconds: ${down}.`);
    }
    // A failing service logs each question, so they grow rarer.
    await sleep(Math.min(50 + waited / 10, 3_000), undefined, { signal: stop });
  }
}

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  const outcome = attempt.then(() => true).catch(() => false);
  return Promise.race([outcome, sleep(PROBE_TIMEOUT_MS, false, { ref: false })]);
}

async function answers(port: number | undefined, path: string): Promise<boolean> {
  if (port === undefined) return false;
  try {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
      redirect: "manual",
    });
    await response.arrayBuffer();
    return response.status === 200;
  } catch {
    return false;
  }
}
