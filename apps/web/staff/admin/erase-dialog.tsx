import { confirms } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Notice, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { z } from "zod";
import { FormDialog } from "@/shared/forms/dialogs";
import { type Saving, useDraft } from "@/shared/forms/form";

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
  const confirmation = z.string().refine((typed) => confirms(typed, words), t("mismatch"));
  const draft = useDraft(z.object({ confirmation }), { confirmation: "" });
  return (
    <FormDialog
      danger
      title={t("title", { name: isolate(name) })}
      submitLabel={t(asking ? "requestAction" : "action")}
      onSubmit={() => draft.submit((typed) => onConfirm(typed.confirmation))}
      {...{ saving, onClose }}
    >
      <div className="flex flex-col gap-4">
        <p>{t("body")}</p>
        <Notice tone="attention">
          {asking && `${t("needsAdmin")} `}
          {t("final")}
        </Notice>
        <TextField
          {...draft.field("confirmation")}
          label={t("confirm", { words })}
          autoComplete="off"
        />
      </div>
    </FormDialog>
  );
}
