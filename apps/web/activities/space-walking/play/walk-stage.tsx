import type { WalkView } from "@playpath/game-core/space-walking";
import type { PracticeView } from "@/kits/movement/set-up/calibration";
import { useAccessProfile } from "@/shared/access/profile";
import type { Follow } from "../scene/follow";
import { Stage } from "../scene/stage";

interface WalkStageProps {
  view: WalkView;
  /** Practice is cued just as the round is. */
  practice: PracticeView | null;
  follow: Follow;
  flat?: boolean;
}

export function WalkStage({ view, practice, follow, flat = false }: WalkStageProps) {
  const { highContrast, reducedMotion, reinforcement } = useAccessProfile();
  const { movement, out } = practice ?? view.cue ?? {};
  return (
    <div className="isolate min-h-0 flex-1">
      <Stage
        lit={movement?.kind === "step" ? (out ? "centre" : movement.direction) : null}
        arrow={movement?.kind === "head_turn" ? (out ? "centre" : movement.direction) : null}
        available={view.stepDirections}
        tracked={!(practice ?? view).lost}
        points={reinforcement === "plain" || view.assessment ? 0 : view.steps}
        reducedMotion={reducedMotion || matchMedia("(prefers-reduced-motion: reduce)").matches}
        {...{ follow, highContrast, flat }}
      />
    </div>
  );
}
