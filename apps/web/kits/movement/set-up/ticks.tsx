import type { Movement } from "@playpath/game-core/movement";
import clsx from "clsx";
import { Check, Minus } from "lucide-react";
import { HeadTurnPicture, StepPicture } from "@/activities/space-walking/art/movement-pictures";
import { cueKey, useWalkStrings } from "@/activities/space-walking/play/strings";
import type { Outcome } from "./calibration";

interface TicksProps {
  movements: readonly Movement[];
  outcomes: readonly Outcome[];
  className: string;
}

/** A small picture of each movement to try, marked once it has been. */
export function Ticks({ movements, outcomes, className }: TicksProps) {
  const t = useWalkStrings();
  return (
    <ol dir="ltr" className={clsx("grid gap-2", className)}>
      {movements.map((movement, index) => {
        const outcome = outcomes[index];
        const Mark = outcome === "done" ? Check : Minus;
        const name = t(cueKey(movement));
        return (
          <li key={name} className={clsx("relative", index > outcomes.length && "opacity-50")}>
            {movement.kind === "step" ? (
              <StepPicture direction={movement.direction} />
            ) : (
              <HeadTurnPicture direction={movement.direction} />
            )}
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
