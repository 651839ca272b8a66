import clsx from "clsx";
import { Check, Hand, Moon } from "lucide-react";
import type { ReadFile } from "@/learner/content/files";
import { type Agenda, type Assignment, doseToday, isHeld } from "@/learner/program/agenda";
import { useCover } from "@/learner/use-cover";
import { useListing } from "@/learner/use-listing";
import { Control } from "@/shared/access/control";
import { useStrings } from "@/shared/speech/strings";

interface TileProps {
  agenda: Agenda;
  assignment: Assignment;
  now: number;
  read: ReadFile;
  onChoose(): void;
}

export function Tile({ agenda, assignment, now, read, onChoose }: TileProps) {
  const t = useStrings();
  const cover = useCover(agenda.program, assignment, read);
  const { done, resting } = doseToday(agenda, assignment, now);
  const { title, heldCaption } = useListing(assignment);
  const held = isHeld(agenda, assignment) && heldCaption;
  const caption = held || (resting ? t("home.resting") : cover?.caption);
  const badge = "grid size-11 place-items-center rounded-full ring-3 ring-card";
  return (
    <Control
      scanFirst
      onActivate={onChoose}
      disabled={resting && !held}
      className="relative flex size-full cursor-pointer select-none flex-col rounded-picture border bg-card p-2 text-start shadow-soft high-contrast:border-3 transition-colors hover:border-line-strong aria-disabled:cursor-default aria-disabled:border-line aria-disabled:bg-sunken aria-disabled:shadow-none"
    >
      <span
        className={clsx(
          "block aspect-4/3 enlarged:aspect-16/9 large-cards:aspect-16/9 w-full overflow-hidden rounded-[20px] bg-sunken sm:aspect-16/9",
          (resting || held) && "opacity-50 grayscale",
        )}
      >
        {cover?.art}
      </span>
      <span className="flex flex-wrap items-baseline justify-between gap-x-3 px-3 pt-3 pb-2">
        <span className="font-bold text-xl max-sm:w-full sm:text-2xl">{title}</span>{" "}
        <span className="min-h-6 text-muted">{caption}</span>
      </span>
      <span className="absolute end-4 top-4 flex gap-2 text-card">
        {(held || resting) && (
          <span className={clsx(badge, "bg-dusk")}>{held ? <Hand /> : <Moon />}</span>
        )}
        {done && (
          <span role="img" aria-label={t("home.done")} className={clsx(badge, "bg-success")}>
            <Check strokeWidth={3} />
          </span>
        )}
      </span>
    </Control>
  );
}
