import { memo } from "react";
import { useAccessProfile } from "@/shared/access/profile";

/** A four-pointed star of radius 1. */
export const SPARKLE = "M0-1Q.16-.16 1 0Q.16.16 0 1Q-.16.16-1 0Q-.16-.16 0-1Z";

export function Sparkle({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <path
      d={SPARKLE}
      transform={`translate(${x} ${y}) scale(${size})`}
      className="fill-starlight stroke-none"
    />
  );
}

/** Looks like chance, but gives the same sky on the server and on every device. */
const scatter = (index: number, salt: number) => ((index * index * salt + index * 389) % 997) / 997;

interface StarsProps {
  width: number;
  height: number;
  count: number;
  size: number;
}

/** Three paths of dots, from faint to bright. */
export function Stars({ width, height, count, size }: StarsProps) {
  const dots = Array.from(
    { length: count },
    (_, i) => `M${Math.round(scatter(i, 73) * width)} ${Math.round(scatter(i, 211) * height)}h.01`,
  );
  return [0, 1, 2].map((rank) => (
    <path
      key={rank}
      d={dots.filter((_, i) => [0, 0, 0, 1, 1, 2][i % 6] === rank).join("")}
      strokeWidth={size * (1 + rank * 0.6)}
      strokeLinecap="round"
      opacity={0.4 + rank * 0.2}
      className="stroke-space-shade"
    />
  ));
}

/** A ringed planet of radius 48, about the origin. */
export function Planet() {
  return (
    <g transform="rotate(-18)" fill="none">
      <path d="M-88 0A88 20 0 0 1 88 0" strokeWidth={7} className="stroke-space-rim" />
      <circle r={48} className="fill-space-coral" />
      <path
        d="M-39-24Q0-12 39-24M-45-7Q0 6 45-7"
        strokeWidth={5}
        strokeLinecap="round"
        className="stroke-starlight/45"
      />
      <path d="M24-41.6A48 48 0 1 1-34 34A56 56 0 0 0 24-41.6" className="fill-night/35" />
      <path d="M-88 0A88 20 0 0 0 88 0" strokeWidth={7} className="stroke-space-rim" />
    </g>
  );
}

/** Painted once and never moved, because these players get dizzy. Fills a positioned parent. */
export const Sky = memo(function Sky() {
  if (useAccessProfile().highContrast) return null;
  return (
    <div
      aria-hidden="true"
      className="@container-size absolute inset-0 overflow-hidden bg-radial from-space-haze/70 to-75% to-night bg-night"
    >
      <svg
        aria-hidden="true"
        viewBox="0 0 1000 1000"
        preserveAspectRatio="xMidYMid slice"
        className="size-full"
      >
        <Stars width={1000} height={1000} count={240} size={1.6} />
      </svg>
      <svg
        aria-hidden="true"
        viewBox="-100 -70 200 140"
        className="absolute start-[4%] bottom-[6%] w-[26cqmin]"
      >
        <Planet />
      </svg>
    </div>
  );
});
