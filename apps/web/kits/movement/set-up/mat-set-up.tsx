import type { WalkView } from "@playpath/game-core/space-walking";
import { ArrowLeft, SkipForward } from "lucide-react";
import { useState } from "react";
import { StepPicture } from "@/activities/space-walking/art/movement-pictures";
import { Guide } from "@/activities/space-walking/play/sheet";
import { cueKey, useWalkStrings } from "@/activities/space-walking/play/strings";
import { Action } from "@/shared/play/action";
import { createMatLearner, type MatLayout } from "../input/mat";
import { useMat } from "../input/use-mat";
import { Ticks } from "./ticks";

interface MatSetUpProps {
  view: WalkView;
  /** Null to play with the usual layouts. */
  onDone(layout: MatLayout | null): void;
  onBack(): void;
  onPause(): void;
}

/** Mats number their pads in many ways, so the player shows which is which. */
export function MatSetUp({ view, onDone, onBack, onPause }: MatSetUpProps) {
  const t = useWalkStrings();
  const { stepDirections, headDirections } = view;
  const [read] = useState(() => createMatLearner(stepDirections));
  const [layout, setLayout] = useState<MatLayout | null>(null);
  const learnt = stepDirections.filter((way) => layout?.pads[way]);
  const movements = stepDirections.map((direction) => ({ kind: "step" as const, direction }));
  const movement = movements[learnt.length];

  useMat({
    active: movement !== undefined,
    onPause,
    isSwitch: () => false,
    onReading(gamepads) {
      const next = read(gamepads);
      if (next === layout) return;
      setLayout(next);
      if (stepDirections.every((way) => next?.pads[way])) onDone(next);
    },
  });

  if (!movement) return null;
  return (
    <Guide
      picture={<StepPicture direction={movement.direction} />}
      title={t(cueKey(movement))}
      body={t("space.input.mat.how")}
      detail={
        <>
          <Ticks
            movements={movements}
            outcomes={learnt.map(() => "done")}
            className="grid-cols-4"
          />
          {headDirections.length > 0 && <p className="text-muted">{t("space.input.mat.head")}</p>}
        </>
      }
    >
      <Action icon={SkipForward} onActivate={() => onDone(null)}>
        {t("space.skip")}
      </Action>
      <Action icon={ArrowLeft} onActivate={onBack}>
        {t("app.back")}
      </Action>
    </Guide>
  );
}
