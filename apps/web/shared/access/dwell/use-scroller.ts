import { useState } from "react";
import { useInterval } from "@/shared/browser/effects";

/** No event says that a box has begun to overflow. */
const LOOK_MS = 300;

/** Less than this hides only a margin. */
const OVERFLOW_PX = 16;

const overflowing = () =>
  [document.documentElement, ...document.querySelectorAll("[data-stage]")].find(
    (box) => box.scrollHeight > box.clientHeight + OVERFLOW_PX,
  );

/** The page or the game's stage, if either has more than it can show. */
export function useScroller(): Element | undefined {
  const [scroller, setScroller] = useState<Element>();
  useInterval(LOOK_MS, () => setScroller(overflowing()));
  return scroller;
}
