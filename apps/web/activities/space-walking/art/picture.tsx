import type { ReactNode } from "react";

export interface ArtProps {
  className?: string;
}

interface PictureProps extends ArtProps {
  width?: number;
  height?: number;
  children: ReactNode;
}

/** Brings its own ground, to suit night and paper alike. The words beside it carry its meaning. */
export function Picture({ width = 240, height = 180, className, children }: PictureProps) {
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${width} ${height}`}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <rect width={width} height={height} rx={18} className="fill-space-haze" />
      {children}
    </svg>
  );
}

export interface Placement {
  x: number;
  y: number;
  scale?: number;
  /** Clockwise, in degrees. */
  turn?: number;
}

export function At({ x, y, scale = 1, turn = 0, children }: Placement & { children: ReactNode }) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}
