import { type ReactNode, useEffect, useRef } from "react";
import { SPARKLE } from "./sky";

/** The one large count. The caller formats the number for the player's language. */
export function Count({ children }: { children: ReactNode }) {
  return (
    <div className="flex items-center gap-[0.12em] font-bold text-[length:clamp(4rem,min(20vh,10.5vw),13rem)] text-space-suit tabular-nums leading-none">
      <svg aria-hidden="true" viewBox="-1 -1 2 2" className="size-[0.4em] fill-starlight">
        <path d={SPARKLE} />
      </svg>
      {children}
    </div>
  );
}

/** Ten small moves a second look smooth and spare five repaints in six. */
const TICK_MS = 100;

interface RingProps {
  /** Milliseconds when `running`. Otherwise any unit, such as steps. */
  remaining: number;
  total: number;
  /** Runs `remaining` down to nothing by itself. */
  running?: boolean;
  /** Shows what is done rather than what is left. */
  fills?: boolean;
  /** Names the ring to a screen reader. Without it the ring is decoration. */
  label?: string;
  className?: string;
  /** Written inside it. */
  caption?: string;
}

export function Ring({
  remaining,
  total,
  running = false,
  fills = false,
  label,
  className = "size-[clamp(5rem,22vmin,14rem)]",
  caption,
}: RingProps) {
  const arc = useRef<SVGCircleElement>(null);
  const left = total > 0 ? Math.max(0, Math.min(1, remaining / total)) : 0;
  const hidden = fills ? left : 1 - left;

  useEffect(() => {
    if (!running || remaining <= 0) return;
    const animation = arc.current?.animate(
      { strokeDashoffset: [hidden * 100, fills ? 0 : 100] },
      { duration: remaining, easing: `steps(${Math.ceil(remaining / TICK_MS)})`, fill: "forwards" },
    );
    return () => animation?.cancel();
  }, [running, remaining, hidden, fills]);

  return (
    <div className={`relative grid shrink-0 place-items-center text-space-suit ${className}`}>
      <svg
        role="img"
        aria-label={label}
        aria-hidden={!label}
        viewBox="-50 -50 100 100"
        className="absolute inset-0 size-full -rotate-90 fill-none"
      >
        <circle r={43} strokeWidth={4} className="stroke-space-tile" />
        <circle
          ref={arc}
          r={43}
          pathLength={100}
          strokeWidth={12}
          strokeDasharray="100 101"
          strokeDashoffset={hidden * 100}
          className="stroke-space-shade"
        />
      </svg>
      {caption && (
        <span className="max-w-3/5 text-center font-semibold text-[length:clamp(0.8rem,3vmin,1.9rem)] leading-tight">
          {caption}
        </span>
      )}
    </div>
  );
}
