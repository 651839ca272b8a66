import { useSyncExternalStore } from "react";
import { useAccessProfile } from "@/shared/access/profile";
import type { Size } from "@/shared/fit/boxes";
import { pageIn } from "@/shared/fit/page";

function subscribe(onChange: () => void): () => void {
  addEventListener("resize", onChange);
  // A scroll bar that comes or goes changes the width, and raises no event.
  const observer = new ResizeObserver(onChange);
  observer.observe(document.documentElement);
  return () => {
    removeEventListener("resize", onChange);
    observer.disconnect();
  };
}

/** What the browser's bars leave of the screen. Pinching does not change it. */
export function useViewport(): Size {
  return {
    width: useSyncExternalStore(subscribe, () => document.documentElement.clientWidth),
    height: useSyncExternalStore(subscribe, () => document.documentElement.clientHeight),
  };
}

export const usePage = () => pageIn(useViewport(), useAccessProfile());
