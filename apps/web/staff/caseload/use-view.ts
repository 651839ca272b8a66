import type { View } from "@playpath/clinic/inputs";
import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { searchOf, viewFrom } from "./view";

/** Kept in the address, and in state as well, because the router lags behind quick typing. */
export function useView() {
  const address = useSearchParams();
  const [view, setView] = useState(() => viewFrom(address.toString()));
  // The router says when the address has changed, but only the window has the latest.
  useEffect(() => setView(viewFrom(window.location.search)), [address]);

  function change(some: Partial<View>) {
    const next = { ...view, ...some };
    setView(next);
    window.history.replaceState(null, "", window.location.pathname + searchOf(next));
  }
  return [view, change] as const;
}
