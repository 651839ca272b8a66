import { HeadTurn } from "../art/head-turn";
import type { HeadCue as Cue } from "./stage-props";

/** A face on an upright sign, so that it cannot be taken for a tile on the floor. */
export function HeadCue({ cue, highContrast }: { cue: Cue; highContrast: boolean }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="-110 -55 220 110"
      className="absolute inset-x-0 bottom-[calc(50%+min(19cqh,14.25cqw))] mx-auto w-[min(88cqw,60cqh)]"
    >
      <rect
        x={-108}
        y={-53}
        width={216}
        height={106}
        rx={53}
        strokeWidth={3}
        className={`stroke-card ${highContrast ? "fill-card" : "fill-space-aurora"}`}
      />
      <HeadTurn direction={cue} arrowClassName="stroke-night" />
    </svg>
  );
}
