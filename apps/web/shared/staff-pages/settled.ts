import { LIVE_TIMING } from "@playpath/game-core";
import { useState } from "react";
import { useTimeout } from "@/shared/browser/effects";

/** The value as it was when it last stood still for this long. */
export function useSettled<Value>(value: Value, pauseMs: number): Value {
  const [settled, setSettled] = useState(value);
  useTimeout(pauseMs, () => setSettled(value), value);
  return settled;
}

/** True while the second half of a double click could land on a button that `value` has swapped. */
export const useJustChanged = (value: string | boolean) =>
  useSettled(value, LIVE_TIMING.doubleClickMs) !== value;
