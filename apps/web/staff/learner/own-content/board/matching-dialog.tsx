import type { ButtonMeaning } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, type Option, Select } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { useConceptOptions } from "../use-concepts";
import { type Board, BoardGrid } from "./board-grid";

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
  const save = useMutation(
    useTRPC().ownContent.setButtonMeaning.mutationOptions({
      meta: { refreshesOnConflict: true },
      scope: { id: "button meanings" },
    }),
  );
  const shown = pages[page];
  const button = cell === null ? null : shown?.cells[cell];
  const isSaving = save.isPending && save.variables.page === page && save.variables.cell === cell;
  const meant = isSaving ? save.variables.meaning : button?.meaning;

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
