import { confirms } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Notice, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { FormDialog } from "@/shared/forms/dialogs";
import type { Saving } from "@/shared/forms/form";

interface EraseDialogProps {
  name: string;
  /** What must be typed. */
  words: string;
  /** It only asks an admin to erase. */
  asking?: boolean;
  saving: Saving;
  onConfirm(confirmation: string): void;
  onClose(): void;
}

export function EraseDialog({ name, words, asking, saving, onConfirm, onClose }: EraseDialogProps) {
  const t = useTranslations("privacy.erase");
  const [typed, setTyped] = useState("");
  const [submitted, setSubmitted] = useState(false);
  const confirmed = confirms(typed, words);

  function submit(): void {
    setSubmitted(true);
    if (confirmed) onConfirm(typed);
  }

  return (
    <FormDialog
      danger
      title={t("title", { name: isolate(name) })}
      submitLabel={t(asking ? "requestAction" : "action")}
      onSubmit={submit}
      {...{ saving, onClose }}
    >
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
    </FormDialog>
  );
}
