import { lazy } from "react";
import { DepthOrFlat } from "@/shared/graphics/depth-or-flat";
import { FlatDrawing } from "./flat-drawing";
import { HeadCue } from "./head-cue";
import { Sky } from "./sky";
import type { StageProps } from "./stage-props";
import { PointDust } from "./stardust";

const DepthDrawing = lazy(() => import("./depth/depth-drawing"));

/** Fills its parent, which needs a height. The cross leaves the four corners free for overlays. */
export function Stage({ arrow, points, flat = false, ...drawing }: StageProps) {
  const { lit, highContrast, reducedMotion } = drawing;
  return (
    // The player's left is the screen's left in every language.
    <div
      dir="ltr"
      data-lit={lit ?? undefined}
      data-arrow={arrow ?? undefined}
      className="@container-size pointer-events-none relative size-full overflow-hidden bg-space-deep"
    >
      {!highContrast && <Sky />}
      <div className="absolute inset-0 m-auto h-[min(100cqh,75cqw)] w-[min(100cqw,133.33cqh)]">
        <DepthOrFlat wanted={!flat} flat={<FlatDrawing {...drawing} />}>
          {(onLost) => <DepthDrawing {...drawing} onLost={onLost} />}
        </DepthOrFlat>
        <div className="absolute inset-x-[36%] top-[30%] bottom-[38%]">
          <PointDust points={points} reducedMotion={reducedMotion} />
        </div>
      </div>
      {arrow && <HeadCue cue={arrow} highContrast={highContrast} />}
    </div>
  );
}
