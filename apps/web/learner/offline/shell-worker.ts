import { useEffect } from "react";
import type { Device } from "@/learner/device";
import { createListeners } from "@/shared/browser/listeners";
import { SHELL_PATH, TAKE_OVER } from "./protocol";

/** Whether this page would open with no network. `pending` is also what `next dev` reports. */
type ShellState = "pending" | "kept" | "insecure" | "unsupported";

const { subscribe, announce } = createListeners();
export const watchShell = subscribe;
let registration: ServiceWorkerRegistration | undefined;
let refused = false;
/** A newer worker has taken over, so this page belongs to an older build. */
let outdated = false;

export function shellState(): ShellState {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator)) return "unsupported";
  if (registration?.active) return "kept";
  return refused ? "unsupported" : "pending";
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.oncontrollerchange = () => {
    outdated ||= controlled;
    controlled = true;
    announce();
  };
  const known = await workers.getRegistration(SHELL_PATH);
  // A first install that failed leaves a registration with no worker, which cannot be updated.
  const current = known?.active
    ? known
    : await workers.register("/play-worker.js", { scope: SHELL_PATH });
  current.onupdatefound = () => current.installing?.addEventListener("statechange", announce);
  current.installing?.addEventListener("statechange", announce);
  registration = current;
  announce();
  if (current === known) await current.update();
}

/** Has the shell kept, or looks for a newer one. Neither disturbs this page. */
function keepShell(): void {
  if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
  register().catch((error: unknown) => {
    // The network fails with a TypeError, and the next look tries again.
    refused = error instanceof DOMException;
    announce();
  });
}

/** Moves towards the newest build, in the end by reloading. Call it only when that is harmless. */
function applyUpdate(): void {
  if (outdated) location.reload();
  else registration?.waiting?.postMessage(TAKE_OVER);
}

/** For home alone: while it is mounted, a new build may take over and reload the page. */
export function useUpdates({ store, tab }: Device, lookedAt: number): void {
  useEffect(keepShell, [lookedAt]);

  useEffect(() => {
    let atHome = true;
    async function applyIfSafe(): Promise<void> {
      // A play session that could not be saved lives on in this page, and keeps its lease.
      const sittings = await store.read(["sittings"], (tx) => tx.store.getAll());
      const unsaved = sittings.some(({ lease }) => lease?.tab === tab);
      // The settings hide home without unmounting it.
      const covered = document.querySelector("[hidden] main") !== null;
      if (atHome && !unsaved && !covered) applyUpdate();
    }
    const look = () => void applyIfSafe().catch(console.warn);
    const unwatch = watchShell(look);
    look();
    return () => {
      atHome = false;
      unwatch();
    };
  }, [store, tab, lookedAt]);
}
