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

interface Position {
  x: number;
  y: number;
  scale?: number;
  /** Clockwise, in degrees. */
  turn?: number;
}

export function At({ x, y, scale = 1, turn = 0, children }: Position & { children: ReactNode }) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}

/** Degrees clockwise from up. */
export const HEADINGS = { forward: 0, right: 90, back: 180, left: 270 };

/** Points up until turned. */
export function Arrow({ onLight = false, ...place }: Position & { onLight?: boolean }) {
  return (
    <At {...place}>
      <path
        d="M0-16 15 0H6V15H-6V0H-15Z"
        strokeWidth={3}
        className={onLight ? "fill-night stroke-night" : "fill-starlight stroke-starlight"}
      />
    </At>
  );
}

export function Tick(place: Position) {
  return (
    <At {...place}>
      <circle r={19} strokeWidth={3} className="fill-space-aurora stroke-space-haze" />
      <path d="M-9 0-3 7 9-7" strokeWidth={5} className="stroke-night" />
    </At>
  );
}

export function Cross(place: Position) {
  return (
    <At {...place}>
      <rect
        x={-18}
        y={-18}
        width={36}
        height={36}
        rx={8}
        strokeWidth={3}
        className="fill-space-coral stroke-space-haze"
      />
      <path d="M-7-7 7 7M7-7-7 7" strokeWidth={5} className="stroke-night" />
    </At>
  );
}

export const Floor = () => <path d="M18 160H222" strokeWidth={4} className="stroke-space-tile" />;

/** Stands on the origin, 130 tall. */
export function Adult({ reaching, ...place }: Position & { reaching: string }) {
  return (
    <At {...place}>
      <path d="M-8-56-9-6M8-56 9-6" strokeWidth={13} className="stroke-space-rim" />
      <path
        d={`M14-94 24-76 24-58M-14-94${reaching}`}
        strokeWidth={10}
        className="stroke-space-aurora"
      />
      <rect x={-17} y={-101} width={34} height={52} rx={11} className="fill-space-aurora" />
      <circle cy={-117} r={14} className="fill-space-suit" />
      <path d="M-14-118A14 14 0 0 1 14-118Q4-119-3-125Q-7-119-14-118" className="fill-space-rim" />
      <path d="M-6-116h.01M4-116h.01" strokeWidth={3} className="stroke-night" />
      <path d="M-5-110Q-1-107 3-110" strokeWidth={1.8} className="stroke-night" />
    </At>
  );
}

/** Stands on the origin, 150 wide, with its camera ringed. Children are drawn from the screen's foot. */
export function Laptop({ children, ...place }: Position & { children?: ReactNode }) {
  return (
    <At {...place}>
      <rect x={-64} y={-104} width={128} height={96} rx={9} className="fill-space-shade" />
      <rect x={-58} y={-92} width={116} height={78} rx={4} className="fill-night" />
      <At x={0} y={-18}>
        {children}
      </At>
      <path d="M-76-9H76Q76 0 66 0H-66Q-76 0-76-9" className="fill-space-suit" />
      <circle cy={-102} r={10} strokeWidth={4} className="fill-night stroke-starlight" />
      <circle cy={-102} r={3.5} className="fill-space-aurora" />
    </At>
  );
}

export function Webcam(place: Position) {
  return (
    <At {...place}>
      <path d="M0 30V56M-26 58H26" strokeWidth={11} className="stroke-space-shade" />
      <circle r={42} className="fill-space-suit" />
      <circle r={26} className="fill-night" />
      <circle r={14} strokeWidth={5} className="stroke-space-aurora" />
      <circle cx={-5} cy={-5} r={3.5} className="fill-space-suit" />
    </At>
  );
}
