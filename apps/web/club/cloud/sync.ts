import { useEffect, useSyncExternalStore } from "react";
import { SYNC_STATE_KEY } from "@/club/store/keys";
import { save } from "@/club/store/save";
import { createObservable } from "@/shared/observable";
import { sendWaitingRuns } from "./daily-runs";
import { asPlayer, entryAt, hasPlayer, NO_SPACE, refusalOf } from "./identity";
import { createSyncer, NEVER_SYNCED, type Standing, syncStateSchema } from "./syncer";

const RETRY_MS = 15_000;

export interface CloudStatus {
  /** `unused` until there is something to save. */
  readonly state: "unused" | "saving" | "saved" | "unreachable" | "no_space";
  /** As last heard. */
  readonly standing: Standing | null;
  readonly problems: readonly string[];
}

const syncer = createSyncer(save, entryAt(SYNC_STATE_KEY, syncStateSchema, NEVER_SYNCED), (page) =>
  asPlayer((api) => api.club.sync.mutate(page)),
);
export const cloudStatus = createObservable<CloudStatus>({
  state: "unused",
  standing: null,
  problems: [],
});
let last: Promise<unknown> = Promise.resolve();
let waiting: Promise<boolean> | null = null;

const publish = (changes: Partial<CloudStatus>) =>
  cloudStatus.set({ ...cloudStatus.get(), ...changes });

async function run(): Promise<boolean> {
  waiting = null;
  // Looking round the Club makes nobody a player.
  if (!hasPlayer() && save.read().results.length === 0) return true;
  publish({ state: "saving" });
  try {
    await sendWaitingRuns();
    publish({ ...(await syncer.run()), state: "saved" });
    return true;
  } catch (error) {
    publish({ state: refusalOf(error) === NO_SPACE ? "no_space" : "unreachable" });
    return false;
  }
}

/** Says whether the save is now up to date, and never rejects. One sync runs at a time. */
export function syncNow(): Promise<boolean> {
  waiting ??= last.then(run);
  last = waiting;
  return waiting;
}

/** Syncs now, after every change that matters, and until it succeeds. Gives the way to stop. */
export function keepSynced(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const unsubscribe = save.subscribe(() => {
    if (cloudStatus.get().state !== "saving" && syncer.hasNews()) void syncNow();
  });
  const timer = setInterval(() => cloudStatus.get().state === "unreachable" && syncNow(), RETRY_MS);
  addEventListener("online", syncNow, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || syncNow(), { signal });
  void syncNow();
  return () => {
    unsubscribe();
    clearInterval(timer);
    listening.abort();
  };
}

/** Asks afresh when a screen that shows it opens. */
export function useCloudStatus() {
  useEffect(() => void syncNow(), []);
  return useSyncExternalStore(cloudStatus.subscribe, cloudStatus.get);
}
