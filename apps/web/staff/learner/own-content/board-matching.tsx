import type { ButtonMeaning } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, type Option, Select } from "@playpath/ui";
import clsx from "clsx";
import { Ban, Check, EyeOff, FolderOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { keyTint } from "@/shared/content/key-tint";
import { Picture, useConceptLabel, useConceptOptions } from "@/shared/content/library";
import { useSave } from "@/shared/forms/form";
import { FailureNotice } from "@/shared/staff-pages/load-states";

export type Board = NonNullable<Outputs["ownContent"]["board"]>;

interface BoardGridProps {
  page: Board["pages"][number];
  selected: number | null;
  onSelect(cell: number): void;
}

/** One page as the learner's app lays it out, with what each button does in a game. */
function BoardGrid({ page: { columns, cells }, selected, onSelect }: BoardGridProps) {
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

interface MatchingDialogProps {
  learnerId: string;
  board: Board;
  onClose(): void;
}

export function MatchingDialog({
  learnerId,
  board: { pages, importedAt },
  onClose,
}: MatchingDialogProps) {
  const t = useTranslations("ownContent.board");
  const concepts = useConceptOptions();
  const [{ page, cell }, select] = useState({ page: 0, cell: null as number | null });
  const save = useSave(useTRPC().ownContent.setButtonMeaning, {
    meta: { refreshesOnConflict: true },
    scope: { id: "button meanings" },
  });
  const shown = pages[page];
  const button = cell === null ? null : shown?.cells[cell];
  const sent = save.isPending ? save.variables : undefined;
  const meant = sent?.page === page && sent.cell === cell ? sent.meaning : button?.meaning;

  const meanings: Option<ButtonMeaning>[] = [
    ...(["by_label", "nothing", "hidden"] as const).map((value) => ({
      value,
      label: t(`meanings.${value}`),
    })),
    ...(button?.opens === null && !button.isControl ? concepts : []).map(({ value, label }) => ({
      value: `concept:${value}` as const,
      label,
    })),
  ];

  return (
    <Dialog size="large" title={t("match")} description={t("matchLead")} onClose={onClose}>
      {pages.length > 1 && (
        <Select
          label={t("whichPage")}
          className="mb-4 sm:max-w-xs"
          value={page}
          onChange={(index) => select({ page: index, cell: null })}
          options={pages.map(({ name }, value) => ({
            value,
            label: name || t("page", { number: value + 1 }),
          }))}
        />
      )}
      {shown && (
        <BoardGrid page={shown} selected={cell} onSelect={(one) => select({ page, cell: one })} />
      )}
      <DialogActions>
        <FailureNotice error={save.error} className="w-full" />
        {meant && button && cell !== null ? (
          <Select
            label={t("meaning", { label: button.label || t("unlabelled") })}
            className="me-auto min-w-0 flex-1 sm:max-w-xs"
            options={meanings}
            value={meant}
            onChange={(meaning) =>
              save.mutate({ learnerId, importedAt, page, cell, meaning, from: meant })
            }
          />
        ) : (
          <p className="flex-1 self-center text-muted">{t("selectOne")}</p>
        )}
        <Button variant="primary" className="self-end" isPending={save.isPending} onPress={onClose}>
          {t("done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
