import { useEffect, useRef } from "react";
import type { Dwelling } from "./use-dwell";

const CIRCLE = { cx: 40, cy: 40, r: 30, fill: "none" };

/** At the control's centre, which draws the gaze away from its edges. */
export function Ring({ dwelling, dwellMs }: { dwelling: Dwelling; dwellMs: number }) {
  const arc = useRef<SVGCircleElement>(null);
  // Animated by script because it is information, which reduced motion must not skip.
  useEffect(() => {
    const filling = arc.current?.animate({ strokeDashoffset: [1, 0] }, dwellMs);
    return () => filling?.cancel();
  }, [dwelling, dwellMs]);

  const { x, y, width, height } = dwelling.box;
  return (
    <svg
      aria-hidden
      data-dwell-ring
      viewBox="0 0 80 80"
      style={{ left: x + width / 2, top: y + height / 2 }}
      className="pointer-events-none fixed z-50 size-[80px] -translate-1/2 -rotate-90"
    >
      <circle {...CIRCLE} strokeWidth={18} className="stroke-ink" />
      <circle {...CIRCLE} strokeWidth={14} className="stroke-card" />
      <circle
        {...CIRCLE}
        ref={arc}
        pathLength={1}
        strokeDasharray={1}
        strokeWidth={10}
        className="stroke-ink"
      />
    </svg>
  );
}
