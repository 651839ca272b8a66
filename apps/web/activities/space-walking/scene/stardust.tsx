import { type CSSProperties, useState } from "react";
import { SPARKLE } from "@/kits/movement/art/sky";
import styles from "./stardust.module.css";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const TINTS = ["fill-starlight", "fill-space-suit", "fill-starlight", "fill-space-aurora"];

interface MotesProps {
  count: number;
  /** The largest mote, as a percentage of the shorter side. */
  size: number;
  /** Each seed turns the pattern. */
  seed: number;
  motion: string | undefined;
}

/** An even scatter that leaves the middle clear for whatever is being celebrated. */
function Motes({ count, size, seed, motion = "" }: MotesProps) {
  const motes = Array.from({ length: count }, (_, index) => {
    const angle = index * GOLDEN_ANGLE + seed;
    const reach = 28 + (22 * index) / count;
    return {
      "--x": `${(Math.cos(angle) * reach).toFixed(1)}cqw`,
      "--y": `${(Math.sin(angle) * reach).toFixed(1)}cqh`,
      "--size": `${size * (1 - (index % 3) * 0.28)}cqmin`,
      "--delay": `${index * 14}ms`,
    };
  });
  return (
    <div dir="ltr" className="@container-size pointer-events-none absolute inset-0">
      {motes.map((mote, index) => (
        <svg
          key={mote["--delay"]}
          aria-hidden="true"
          viewBox="-1 -1 2 2"
          style={mote as CSSProperties}
          className={`${styles.mote} ${motion} ${TINTS[index % TINTS.length]}`}
        >
          <path d={SPARKLE} />
        </svg>
      ))}
    </div>
  );
}

/** The report's reward: spreads once over a positioned, dark parent, and stays. */
export function Stardust({ reducedMotion }: { reducedMotion: boolean }) {
  return (
    <div data-stardust className="pointer-events-none absolute inset-0 overflow-hidden">
      <Motes count={56} size={5} seed={0} motion={reducedMotion ? undefined : styles.drifting} />
    </div>
  );
}

/** A little stardust for each rise in `points`. The still form stays until the next replaces it. */
export function PointDust({ points, reducedMotion }: { points: number; reducedMotion: boolean }) {
  const [seen, setSeen] = useState({ points, rose: false });
  if (points !== seen.points) setSeen({ points, rose: points > seen.points });
  if (!seen.rose) return null;
  const motion = reducedMotion ? undefined : styles.passing;
  return <Motes key={points} count={10} size={13} seed={points} motion={motion} />;
}
