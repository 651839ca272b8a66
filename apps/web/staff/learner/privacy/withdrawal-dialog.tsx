import type { ConsentPurpose } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { focusSection } from "@/shared/learners/sections";
import { FailureNotice } from "@/shared/staff-pages/failure";

interface WithdrawalDialogProps {
  learnerId: string;
  consentId: string;
  purpose: ConsentPurpose;
  onClose(): void;
}

/** This asks first because a link that it revokes stays dead. */
export function WithdrawalDialog({ purpose, onClose, ...consent }: WithdrawalDialogProps) {
  const t = useTranslations("privacy.consent");
  const common = useTranslations("common");
  const toast = useToast();
  const withdraw = useMutation(
    useTRPC().privacy.withdrawConsent.mutationOptions({
      onSuccess() {
        toast({ message: t("withdrawn") });
        onClose();
        // The button that opened this has gone.
        requestAnimationFrame(() => focusSection("record"));
      },
    }),
  );
  return (
    <Dialog
      size="small"
      isDismissable
      title={t("withdrawTitle")}
      description={t(`purposes.${purpose}`)}
      onClose={onClose}
    >
      <p>{t(`effects.${purpose}`)}</p>
      <p className="mt-3">{t("keepsRecord")}</p>
      <DialogActions>
        <FailureNotice error={withdraw.error} className="w-full" />
        <Button onPress={onClose}>{common("cancel")}</Button>
        <Button
          variant="danger"
          isPending={withdraw.isPending}
          onPress={() => withdraw.mutate(consent)}
        >
          {t("withdrawAction")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
