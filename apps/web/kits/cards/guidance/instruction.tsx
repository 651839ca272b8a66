import clsx from "clsx";
import { Check, Circle, Pointer, Square, Triangle } from "lucide-react";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { Fitted } from "@/shared/fit/fitted";
import { type Box, over } from "@/shared/fit/page";
import { useSetStrings } from "../board/card-name";

/** No card has these shapes, so the examples cannot be taken for the answer. */
const EXAMPLES = {
  same: { first: Circle, second: Circle, third: Circle },
  different: { first: Circle, second: Triangle, third: Square },
};

interface InstructionProps {
  /** Whether the learner finds all three cards, or only the third. */
  task: "all" | "third";
  replayed: number;
  box: Box;
}

/** The rule in two pictures, in which a hand rests on each card that the learner is to find. */
export function Instruction({ task, replayed, box }: InstructionProps) {
  const t = useSetStrings();
  const written = useAccessProfile().text;
  const crowded = box.width < 400 && box.height < 52;
  return (
    <Fitted
      as="div"
      leastPx={14}
      style={over(box)}
      className="content-center-safe flex flex-wrap items-center justify-center gap-x-8 gap-y-1 text-xl/[1.15] tight:gap-x-4 tight:gap-y-0 sm:not-tight:text-3xl/[1.15]"
    >
      <Heading className={clsx("text-balance text-center font-bold", !written && "sr-only")}>
        {t(`set.therapy.find.${task}`)}
      </Heading>
      <div
        key={replayed}
        role="img"
        aria-label={t("set.therapy.rule")}
        className={clsx(
          "flex gap-2 pb-2.5 sm:not-tight:gap-6 tight:pb-1.5",
          replayed > 0 && "animate-rise-in",
          written && crowded && "sr-only",
        )}
      >
        {Object.entries(EXAMPLES).map(([name, cards]) => (
          <span key={name} className="flex items-center gap-0.5 sm:not-tight:gap-1">
            {Object.entries(cards).map(([place, Shape]) => {
              const wanted = task === "all" || place === "third";
              return (
                <span
                  key={place}
                  className={clsx(
                    "relative grid h-7 w-7 place-items-center rounded-md border-2 bg-card tight:h-6 sm:not-tight:h-9 sm:not-tight:w-12",
                    wanted ? "border-primary" : "border-line-strong",
                  )}
                >
                  <Shape className="size-3.5 fill-ink sm:size-4" />
                  {wanted && (
                    <Pointer className="absolute -end-0.5 -bottom-2.5 size-4 fill-card text-primary tight:-bottom-2 sm:not-tight:size-5" />
                  )}
                </span>
              );
            })}
            <Check strokeWidth={3.5} className="size-4 text-success sm:size-5" />
          </span>
        ))}
      </div>
    </Fitted>
  );
}
