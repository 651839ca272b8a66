import { confirms } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Dialog, DialogActions, Form, Notice, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { FailureNotice } from "@/shared/staff-pages/failure";

interface EraseDialogProps {
  name: string;
  /** What must be typed. */
  words: string;
  /** It only asks an admin to erase. */
  asking?: boolean;
  progress: { readonly isPending: boolean; readonly error: unknown };
  onConfirm(confirmation: string): void;
  onClose(): void;
}

export function EraseDialog({
  name,
  words,
  asking,
  progress,
  onConfirm,
  onClose,
}: EraseDialogProps) {
  const t = useTranslations("privacy.erase");
  const common = useTranslations("common");
  const [typed, setTyped] = useState("");
  const [submitted, setSubmitted] = useState(false);
  const confirmed = confirms(typed, words);

  function submit(): void {
    setSubmitted(true);
    if (confirmed && !progress.isPending) onConfirm(typed);
  }

  return (
    <Dialog title={t("title", { name: isolate(name) })} onClose={onClose}>
      <Form onSubmit={submit}>
        <div className="flex flex-col gap-4">
          <p>{t("body")}</p>
          <Notice tone="attention">
            {asking && `${t("needsAdmin")} `}
            {t("final")}
          </Notice>
          <TextField
            label={t("confirm", { words })}
            value={typed}
            onChange={setTyped}
            autoComplete="off"
            error={submitted && !confirmed ? t("mismatch") : undefined}
          />
        </div>
        <DialogActions>
          <FailureNotice error={progress.error} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button type="submit" variant="danger" isPending={progress.isPending}>
            {t(asking ? "requestAction" : "action")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
