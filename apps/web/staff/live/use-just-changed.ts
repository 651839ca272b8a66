import { LIVE_TIMING } from "@playpath/game-core";
import { useSettled } from "@/shared/staff-pages/settled";

/** True while the second half of a double click could land on a button that `value` has swapped. */
export const useJustChanged = (value: string | boolean) =>
  useSettled(value, LIVE_TIMING.doubleClickMs) !== value;
