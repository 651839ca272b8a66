import { LIVE_TIMING } from "@playpath/game-core";
import { useEffect, useState } from "react";

/** True while the second half of a double click could land on a button that `value` has swapped. */
export function useJustChanged(value: string | boolean): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, LIVE_TIMING.doubleClickMs, value);
    return () => clearTimeout(timer);
  }, [value]);
  return settled !== value;
}
