import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ConfirmDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { focusSection } from "@/shared/learners/sections";

export type LinkEnding = "replace" | "revoke";

interface EndLinkDialogProps {
  learnerId: string;
  ending: LinkEnding;
  onClose: () => void;
}

/** This asks first because it cannot be undone: a link that may have leaked must stay dead. */
export function EndLinkDialog({ learnerId, ending, onClose }: EndLinkDialogProps) {
  const t = useTranslations(`links.${ending}`);
  const end = useSave(useTRPC().links[ending], {
    done: t("done"),
    onSuccess() {
      onClose();
      // The button that opened this goes with a revoked link, so focus has nowhere to return to.
      if (ending === "revoke") requestAnimationFrame(() => focusSection("link"));
    },
  });
  return (
    <ConfirmDialog
      title={t("title")}
      submitLabel={t("action")}
      saving={end}
      onConfirm={() => end.mutate({ learnerId })}
      onClose={onClose}
    >
      <p>{t("body")}</p>
    </ConfirmDialog>
  );
}
