import { useIsFetching, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useSyncExternalStore } from "react";

/**
 * Goes to whichever of these elements the address names, once the page's data is in. The browser
 * looks for it too early, while those above it are still loading.
 */
export function useArrival(ids: readonly string[]): void {
  const client = useQueryClient();
  const fetching = useIsFetching();
  const arrived = useRef(false);
  useEffect(() => {
    if (arrived.current || fetching > 0 || client.isFetching() > 0) return;
    arrived.current = true;
    const id = ids.find((one) => window.location.hash === `#${one}`);
    if (!id) return;
    requestAnimationFrame(() => {
      const element = document.getElementById(id);
      element?.scrollIntoView();
      element?.focus({ preventScroll: true });
    });
  }, [client, fetching, ids]);
}

function onHashChange(notify: () => void) {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

/** What follows the # of the address. Null until the page is in a browser: no server sees it. */
export const useFragment = () =>
  useSyncExternalStore(
    onHashChange,
    () => window.location.hash.slice(1),
    () => null,
  );

/** For when the control that had the focus is about to go. */
export const focusPage = () => document.querySelector("main")?.focus();
