import { Button, Dialog, DialogActions, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { focusSection } from "@/shared/learners/sections";
import { FailureNotice } from "@/shared/staff-pages/failure";

export type LinkEnding = "replace" | "revoke";

interface EndLinkDialogProps {
  learnerId: string;
  ending: LinkEnding;
  onClose: () => void;
}

/** This asks first because it cannot be undone: a link that may have leaked must stay dead. */
export function EndLinkDialog({ learnerId, ending, onClose }: EndLinkDialogProps) {
  const t = useTranslations(`links.${ending}`);
  const common = useTranslations("common");
  const toast = useToast();
  const end = useMutation(
    useTRPC().links[ending].mutationOptions({
      onSuccess() {
        toast({ message: t("done") });
        onClose();
        // The button that opened this goes with a revoked link, so focus has nowhere to return to.
        if (ending === "revoke") requestAnimationFrame(() => focusSection("link"));
      },
    }),
  );
  return (
    <Dialog size="small" isDismissable title={t("title")} onClose={onClose}>
      <p>{t("body")}</p>
      <DialogActions>
        <FailureNotice error={end.error} className="w-full" />
        <Button onPress={onClose}>{common("cancel")}</Button>
        <Button
          variant="danger"
          isPending={end.isPending}
          onPress={() => end.mutate({ learnerId })}
        >
          {t("action")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
