import clsx from "clsx";
import { Ban, Check, EyeOff, FolderOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";
import { keyTint } from "@/shared/content/key-tint";
import { useConceptLabel } from "@/shared/content/library";
import { Picture } from "@/shared/content/picture";

export type Board = NonNullable<Outputs["ownContent"]["board"]>;

interface BoardGridProps {
  page: Board["pages"][number];
  selected: number | null;
  onSelect(cell: number): void;
}

/** One page as the learner's app lays it out, with what each button does in a game. */
export function BoardGrid({ page: { columns, cells }, selected, onSelect }: BoardGridProps) {
  const t = useTranslations("ownContent.board");
  const labelOf = useConceptLabel();
  return (
    <div className="-m-2 overflow-x-auto p-2">
      <div
        dir="ltr"
        className="grid auto-rows-[minmax(4rem,auto)] justify-center-safe gap-2"
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(4.5rem, 7rem))` }}
      >
        {[...cells.entries()].map(([cell, button]) => {
          if (!button) return <span key={cell} className="rounded-md bg-paper" />;
          const { label, picture, colour, concept, hidden, opens, isControl } = button;
          const mark = hidden
            ? { Icon: EyeOff, words: t("marks.hidden") }
            : opens !== null
              ? { Icon: FolderOpen, words: t("marks.link") }
              : isControl
                ? { Icon: Ban, words: t("marks.control") }
                : concept && { Icon: Check, words: labelOf(concept) };
          return (
            <button
              key={cell}
              type="button"
              aria-pressed={cell === selected}
              onClick={() => onSelect(cell)}
              style={keyTint(colour)}
              className="flex min-w-0 cursor-pointer flex-col items-center justify-center gap-0.5 rounded-md border-2 p-1 text-sm/tight ring-primary aria-pressed:ring-4"
            >
              {picture && <Picture sha256={picture} className="size-10 mix-blend-multiply" />}
              <bdi className="max-w-full truncate font-semibold">{label || t("unlabelled")}</bdi>
              {mark && (
                <span
                  className={clsx(
                    "flex max-w-full items-center gap-1 rounded-full px-1.5 text-xs/5",
                    concept ? "bg-primary text-card" : "bg-card text-muted",
                  )}
                >
                  <mark.Icon size={12} className="shrink-0" />
                  <span className="truncate">{mark.words}</span>
                </span>
              )}
            </button>
          );
        })}
      </div>
    </div>
  );
}
