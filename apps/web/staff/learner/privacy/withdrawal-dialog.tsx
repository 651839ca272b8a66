import type { ConsentPurpose } from "@playpath/clinic/inputs";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ConfirmDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { focusSection } from "@/shared/learners/sections";

interface WithdrawalDialogProps {
  learnerId: string;
  consentId: string;
  purpose: ConsentPurpose;
  onClose(): void;
}

/** This asks first because a link that it revokes stays dead. */
export function WithdrawalDialog({ purpose, onClose, ...consent }: WithdrawalDialogProps) {
  const t = useTranslations("privacy.consent");
  const withdraw = useSave(useTRPC().privacy.withdrawConsent, {
    done: t("withdrawn"),
    onSuccess() {
      onClose();
      // The button that opened this has gone.
      requestAnimationFrame(() => focusSection("record"));
    },
  });
  return (
    <ConfirmDialog
      title={t("withdrawTitle")}
      description={t(`purposes.${purpose}`)}
      submitLabel={t("withdrawAction")}
      saving={withdraw}
      onConfirm={() => withdraw.mutate(consent)}
      onClose={onClose}
    >
      <p>{t(`effects.${purpose}`)}</p>
      <p className="mt-3">{t("keepsRecord")}</p>
    </ConfirmDialog>
  );
}
