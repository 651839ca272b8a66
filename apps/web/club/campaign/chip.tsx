import clsx from "clsx";
import type { ReactNode } from "react";

const TONES = {
  cleared: "bg-paper text-primary-strong",
  next: "bg-starlight text-ink",
  locked: "bg-table-shade text-card/80",
  emblem: "bg-primary text-card",
};

interface ChipProps {
  tone: keyof typeof TONES;
  className: string;
  children: ReactNode;
}

/** A games counter with a milled edge. It is a picture, so its lettering ignores the text size. */
export function Chip({ tone, className, children }: ChipProps) {
  return (
    <span
      aria-hidden
      className={clsx(
        "relative grid aspect-square shrink-0 place-items-center rounded-full font-extrabold text-[24px]",
        TONES[tone],
        className,
      )}
    >
      <svg
        aria-hidden
        viewBox="-50 -50 100 100"
        className="absolute inset-0 fill-none stroke-current"
      >
        <circle r={45} strokeWidth={10} pathLength={16} strokeDasharray="0.7 1.3" opacity={0.55} />
        <circle r={34} strokeWidth={1.5} opacity={0.55} />
      </svg>
      {children}
    </span>
  );
}
