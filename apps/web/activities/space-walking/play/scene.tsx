import type { HeadDirection } from "@playpath/game-core/movement";
import { UNTIMED_STEPS, type WalkTypes, type WalkView } from "@playpath/game-core/space-walking";
import { lazy } from "react";
import { Ring } from "@/kits/movement/art/counters";
import { HeadTurn } from "@/kits/movement/art/movement-pictures";
import { Sky } from "@/kits/movement/art/sky";
import { type Scene, type StageProps, TimeLeft } from "@/kits/movement/play/round";
import { useAccessProfile } from "@/shared/access/profile";
import { DepthOrFlat } from "@/shared/graphics/depth-or-flat";
import { useStrings } from "@/shared/speech/strings";
import type english from "../../../../../content/locales/en/space-walking.json";
import { FlatDrawing } from "../scene/flat-drawing";
import type { DrawingProps } from "../scene/layout";
import { PointDust } from "../scene/stardust";

export const useWalkStrings = useStrings<keyof typeof english>;

/** "centre" asks the player to face front. */
type Cue = HeadDirection | "centre";

/** A face on an upright sign, so that it cannot be taken for a tile on the floor. */
function HeadCue({ cue, highContrast }: { cue: Cue; highContrast: boolean }) {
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

const DepthDrawing = lazy(() => import("../scene/depth-drawing"));

const ON_TILE = { forward: { z: -1 }, back: { z: 1 }, left: { x: -1 }, right: { x: 1 } };

/** The cross leaves the four corners free for overlays. */
function Stage({ view, practice, follow, flat = false }: StageProps<WalkTypes>) {
  const { highContrast, reinforcement, ...profile } = useAccessProfile();
  const reducedMotion =
    profile.reducedMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { movement, out } = practice ?? view.cue ?? {};
  const lit = movement?.kind === "step" ? (out ? "centre" : movement.direction) : null;
  const arrow = movement?.kind === "head_turn" ? (out ? "centre" : movement.direction) : null;
  const points = reinforcement === "plain" || view.assessment ? 0 : view.steps;
  const drawing: DrawingProps = {
    lit,
    available: view.stepDirections,
    tracked: !(practice ?? view).lost,
    follow,
    highContrast,
    reducedMotion,
  };
  return (
    // The player's left is the screen's left in every language.
    <div
      dir="ltr"
      data-lit={lit ?? undefined}
      data-arrow={arrow ?? undefined}
      className="@container-size pointer-events-none relative size-full overflow-hidden bg-space-deep"
    >
      <Sky />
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

function Progress({ view }: { view: WalkView }) {
  const t = useWalkStrings();
  const { durationMs, steps } = view;
  if (durationMs !== null) return <TimeLeft {...view} durationMs={durationMs} />;
  const label = t("game.progress.count", { done: steps, total: UNTIMED_STEPS });
  const caption = t("space.round.of", { total: UNTIMED_STEPS });
  const remaining = UNTIMED_STEPS - steps;
  return <Ring fills total={UNTIMED_STEPS} remaining={remaining} label={label} caption={caption} />;
}

export const walkScene: Scene<WalkTypes> = {
  titleKey: "space.title",
  points: ({ steps }) => steps,
  Progress,
  Stage,
  // The astronaut stands where the rules last knew the player to be.
  stanceIn: ({ cue }) =>
    cue?.out && cue.movement.kind === "step" ? ON_TILE[cue.movement.direction] : {},
};
