import { useEffectEvent, useLayoutEffect } from "react";
import { approach, hasArrived, withinReach } from "./easing";
import type { Follow, Stance } from "./follow";

/** About 30 frames a second, which leaves the processor to the tracker. */
const FRAME_MS = 30;
const LEAN_RADIANS = 0.35;

/** Calls `draw` while the astronaut has somewhere to go. `lean` is in radians, to the right. */
export function useFollowing(
  follow: Follow,
  reducedMotion: boolean,
  draw: (stance: Stance, lean: number) => void,
): void {
  const show = useEffectEvent(draw);
  useLayoutEffect(() => {
    let shown = withinReach(follow.get());
    let shownAt = 0;
    let frame: number | undefined;

    function advance(now: number) {
      const target = withinReach(follow.get());
      if (now - shownAt >= FRAME_MS) {
        shown = reducedMotion ? target : approach(shown, target, now - shownAt);
        shownAt = now;
        show(shown, Math.tanh(target.x - shown.x) * LEAN_RADIANS);
      }
      frame = hasArrived(shown, target) ? undefined : requestAnimationFrame(advance);
    }

    show(shown, 0);
    const unsubscribe = follow.subscribe(() => {
      if (frame !== undefined || hasArrived(shown, withinReach(follow.get()))) return;
      shownAt = Math.max(shownAt, performance.now() - FRAME_MS);
      frame = requestAnimationFrame(advance);
    });
    return () => {
      unsubscribe();
      if (frame !== undefined) cancelAnimationFrame(frame);
    };
  }, [follow, reducedMotion]);
}
