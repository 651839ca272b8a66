import { exclusionInput } from "@playpath/clinic/inputs";
import { Button, TextField, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Ban, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import type { PlaySession } from "@/shared/charts/play-marks";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { useDraft } from "@/shared/forms/use-draft";
import { useFailureToast } from "@/shared/staff-pages/failure";

/** One button both excludes and undoes, so that the focus has somewhere to return to. */
export function Exclusion({ playSession: { id, exclusionReason } }: { playSession: PlaySession }) {
  const t = useTranslations();
  const toast = useToast();
  const [asking, setAsking] = useState(false);
  const change = useMutation(
    useTRPC().history.exclude.mutationOptions({ onError: useFailureToast() }),
  );
  const undoTo = (reason: string | null) => ({
    label: t("common.undo"),
    run: () => change.mutateAsync({ playSessionId: id, reason }),
  });
  const excluded = exclusionReason !== null;

  function countAgain() {
    const undone = { message: t("history.exclusion.undone"), action: undoTo(exclusionReason) };
    change.mutate({ playSessionId: id, reason: null }, { onSuccess: () => toast(undone) });
  }

  return (
    <>
      <Button
        icon={excluded ? Undo2 : Ban}
        isPending={change.isPending}
        onPress={excluded ? countAgain : () => setAsking(true)}
      >
        {t(excluded ? "history.exclusion.undo" : "history.exclusion.open")}
      </Button>
      {asking && (
        <ExclusionDialog
          playSessionId={id}
          onClose={() => setAsking(false)}
          onExcluded={() => {
            setAsking(false);
            toast({ message: t("history.exclusion.done"), action: undoTo(null) });
          }}
        />
      )}
    </>
  );
}

interface ExclusionDialogProps {
  playSessionId: string;
  onClose: () => void;
  onExcluded: () => void;
}

function ExclusionDialog({ playSessionId, onClose, onExcluded }: ExclusionDialogProps) {
  const t = useTranslations("history.exclusion");
  const draft = useDraft(exclusionInput, { playSessionId, reason: "" });
  const exclude = useSave(useTRPC().history.exclude, { onSuccess: onExcluded });
  return (
    <FormDialog
      title={t("title")}
      description={t("description")}
      submitLabel={t("confirm")}
      saving={exclude}
      onSubmit={() => draft.submit(exclude.mutate)}
      onClose={onClose}
    >
      <TextField
        autoFocus
        rows={3}
        label={t("reason")}
        hint={t("hint")}
        {...draft.field("reason")}
      />
    </FormDialog>
  );
}
