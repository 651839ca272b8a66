import { type Movement, type MovementView, stepTo } from "@playpath/game-core/movement";
import clsx from "clsx";
import { Check, Minus, SkipForward } from "lucide-react";
import { useState } from "react";
import { Action } from "@/shared/access/action";
import { Heading } from "@/shared/access/heading";
import { Back } from "@/shared/play/buttons";
import { MovementPicture } from "../art/movement-pictures";
import type { Outcome, PracticeView } from "../input/calibration";
import { createMatLearner, type MatLayout, useMat } from "../input/mat";
import { Corners, Guide, LostNotice } from "../parts/sheet";
import { soundOfCue, useSound } from "../parts/sounds";
import { cueKey, useMovementStrings, useSpoken } from "../parts/strings";

interface TicksProps {
  movements: readonly Movement[];
  outcomes: readonly Outcome[];
  className: string;
}

/** A small picture of each movement to try, marked once it has been. */
function Ticks({ movements, outcomes, className }: TicksProps) {
  const t = useMovementStrings();
  return (
    <ol dir="ltr" className={clsx("grid gap-2", className)}>
      {movements.map((movement, index) => {
        const outcome = outcomes[index];
        const Mark = outcome === "done" ? Check : Minus;
        const name = t(cueKey(movement));
        return (
          <li key={name} className={clsx("relative", index > outcomes.length && "opacity-50")}>
            <MovementPicture movement={movement} />
            <span className="sr-only">{outcome ? t(`space.try.${outcome}`, { name }) : name}</span>
            {outcome && (
              <Mark
                strokeWidth={3.5}
                className={clsx(
                  "absolute inset-0 m-auto aspect-square h-3/4 w-auto animate-fade-in rounded-full p-[6%] text-night",
                  outcome === "done" ? "bg-space-aurora" : "bg-space-shade",
                )}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Each movement is tried on the stage itself, which teaches the game as well. */
export function Practice({ movements, outcomes, movement, out, lost }: PracticeView) {
  const t = useMovementStrings();
  const words = t(cueKey(movement, out));
  useSpoken(lost ? t("space.place.unseen") : words);
  useSound(soundOfCue(movement, out));
  return (
    <>
      <Corners>
        <div aria-live="polite" className="min-w-0 portrait:min-h-32 landscape:max-w-[29%]">
          <p className="font-semibold text-[length:clamp(1rem,4vmin,2.5rem)] text-space-shade">
            {t("space.try.title")}
          </p>
          <Heading className="font-bold text-[length:clamp(1.75rem,min(9vh,5vw),5.5rem)] leading-[1.1]">
            {words}
          </Heading>
        </div>
        <Ticks
          {...{ movements, outcomes }}
          className="w-2/5 shrink-0 grid-cols-4 landscape:w-[28%]"
        />
      </Corners>
      {lost && <LostNotice />}
    </>
  );
}

export function SkipMovement({ onSkip }: { onSkip(): void }) {
  const t = useMovementStrings();
  return (
    <div data-text-scale={100}>
      <Action supporter icon={SkipForward} className="px-6" onActivate={onSkip}>
        {t("space.try.skip")}
      </Action>
    </div>
  );
}

interface MatSetUpProps {
  view: MovementView;
  /** Null to play with the usual layouts. */
  onDone(layout: MatLayout | null): void;
  onBack(): void;
  onPause(): void;
}

/** Mats number their pads in many ways, so the player shows which is which. */
export function MatSetUp({ view, onDone, onBack, onPause }: MatSetUpProps) {
  const t = useMovementStrings();
  const { stepDirections, headDirections } = view;
  const [read] = useState(() => createMatLearner(stepDirections));
  const [layout, setLayout] = useState<MatLayout | null>(null);
  const learnt = stepDirections.filter((way) => layout?.pads[way]);
  const movements = stepDirections.map(stepTo);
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
      picture={<MovementPicture movement={movement} />}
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
      <Back onActivate={onBack} />
    </Guide>
  );
}
