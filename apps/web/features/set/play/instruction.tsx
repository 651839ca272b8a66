import type { Task } from "@playpath/game-core/set";
import clsx from "clsx";
import { Check, Circle, Pointer, Square, Triangle } from "lucide-react";
import { Heading } from "@/features/access/heading";
import { useAccessProfile } from "@/features/access/profile";
import { useSetStrings } from "../board/card-name";

/** No card has these shapes, so the examples cannot be taken for the answer. */
const EXAMPLES = {
  same: { first: Circle, second: Circle, third: Circle },
  different: { first: Circle, second: Triangle, third: Square },
};

interface InstructionProps {
  task: Task;
  replayed: number;
  className: string | undefined;
}

/** The rule in two pictures, in which a hand rests on each card that the learner is to find. */
export function Instruction({ task, replayed, className }: InstructionProps) {
  const t = useSetStrings();
  const written = useAccessProfile().text;
  return (
    <div className={clsx("flex flex-wrap items-center justify-center gap-x-8 gap-y-1", className)}>
      <Heading
        className={clsx(
          "text-balance text-center font-bold text-xl/tight sm:text-3xl/tight [@media(height<32rem)]:text-xl",
          !written && "sr-only",
        )}
      >
        {t(`set.therapy.find.${task}`)}
      </Heading>
      <div
        key={replayed}
        role="img"
        data-examples
        aria-label={t("set.therapy.rule")}
        className={clsx("flex gap-2 pb-1 sm:gap-6", replayed > 0 && "animate-rise-in")}
      >
        {Object.entries(EXAMPLES).map(([name, cards]) => (
          <span key={name} className="flex items-center gap-0.5 sm:gap-1">
            {Object.entries(cards).map(([place, Shape]) => {
              const wanted = task === "all" || place === "third";
              return (
                <span
                  key={place}
                  className={clsx(
                    "relative grid h-7 w-7 place-items-center rounded-md border-2 bg-card sm:h-9 sm:w-12",
                    wanted ? "border-primary" : "border-line-strong",
                  )}
                >
                  <Shape className="size-3.5 fill-ink sm:size-4" />
                  {wanted && (
                    <Pointer className="absolute -end-0.5 -bottom-2.5 size-4 fill-card text-primary sm:size-5" />
                  )}
                </span>
              );
            })}
            <Check strokeWidth={3.5} className="size-4 text-success sm:size-5" />
          </span>
        ))}
      </div>
    </div>
  );
}
