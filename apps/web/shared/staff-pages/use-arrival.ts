import { useIsFetching, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";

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
