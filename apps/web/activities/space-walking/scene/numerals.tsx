import type { ReactNode } from "react";
import { SPARKLE } from "../art/heavens";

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

/** One numeral of 3-2-1, in the middle of a positioned parent. */
export function Countdown({ children }: { children: string | number }) {
  return (
    <div className="pointer-events-none absolute inset-0 m-auto grid size-[52vmin] place-items-center rounded-full border-[1vmin] border-space-rim bg-night font-bold text-[length:36vmin] text-space-suit tabular-nums leading-none">
      <span key={children} className="animate-fade-in">
        {children}
      </span>
    </div>
  );
}
