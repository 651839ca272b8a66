/** Centre and half-width of each stone, nearest first. */
const STONES = [
  [120, 372, 92],
  [250, 304, 70],
  [336, 246, 52],
  [290, 198, 39],
  [330, 160, 29],
  [376, 134, 20],
] as const;

const STARS = [
  [64, 96],
  [148, 52],
  [196, 136],
  [84, 204],
  [276, 64],
  [456, 188],
  [448, 36],
] as const;

/** A path of stones that leads to a light. */
export function SteppingStones({ className }: { className: string }) {
  return (
    <svg
      viewBox="0 0 500 440"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
      className={className}
    >
      {STARS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r={1.5} className="fill-starlight/60" />
      ))}
      <circle cx={396} cy={84} r={52} className="fill-starlight/5" />
      <circle cx={396} cy={84} r={32} className="fill-starlight/10" />
      <circle cx={396} cy={84} r={15} className="fill-starlight" />
      {STONES.map(([x, y, radius]) => (
        <g key={y}>
          <ellipse
            cx={x}
            cy={y + radius / 7}
            rx={radius}
            ry={radius / 3}
            className="fill-primary-strong"
          />
          <ellipse cx={x} cy={y} rx={radius} ry={radius / 3} className="fill-primary" />
        </g>
      ))}
    </svg>
  );
}
