import { useEffect } from "react";
import type { Device } from "@/learner/device";
import { applyUpdate, keepShell, watchShell } from "./shell-worker";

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
