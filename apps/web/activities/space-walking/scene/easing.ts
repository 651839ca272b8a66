import { useEffectEvent, useLayoutEffect } from "react";
import type { Follow, Stance } from "@/kits/movement/input/follow";

/** Short enough to arrive well within a one-second step. */
const TIME_CONSTANT_MS = 70;
/** About two pixels. A head that only trembles costs no frames. */
const SETTLED = 0.01;
/** An overshoot still lands on the tile. */
const REACH = 1.1;

const eachAxis = (value: (axis: keyof Stance) => number): Stance => ({
  x: value("x"),
  z: value("z"),
  yaw: value("yaw"),
  pitch: value("pitch"),
});

export const withinReach = (stance: Stance) =>
  eachAxis((axis) => Math.max(-REACH, Math.min(REACH, stance[axis] || 0)));

/** Covers the same ground in the same time at any frame rate. */
export function approach(from: Stance, to: Stance, elapsedMs: number): Stance {
  const share = 1 - Math.exp(-elapsedMs / TIME_CONSTANT_MS);
  return eachAxis((axis) => from[axis] + (to[axis] - from[axis]) * share);
}

export const hasArrived = (from: Stance, to: Stance) =>
  Object.values(eachAxis((axis) => Math.abs(to[axis] - from[axis]))).every((gap) => gap < SETTLED);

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
