import { enrolmentInput } from "@playpath/clinic/inputs";
import { Button, TextField } from "@playpath/ui";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { StackedForm, useDraft, useSave } from "@/shared/forms/form";
import { QrCode } from "@/shared/links/link-address";

export type Offer = Outputs["account"]["offerTotp"];

interface EnrolmentFormProps {
  offer: Offer;
  onEnrolled: (recoveryCodes: string[]) => void;
}

export function EnrolmentForm({ offer: { key, uri, offer }, onEnrolled }: EnrolmentFormProps) {
  const t = useTranslations("account.enrolment");
  const draft = useDraft(enrolmentInput, { offer, code: "" });
  const enrol = useSave(useTRPC().account.enrolTotp, {
    onSuccess: ({ recoveryCodes }) => onEnrolled(recoveryCodes),
  });
  return (
    <StackedForm submitLabel={t("submit")} {...draft.sentTo(enrol)}>
      <p>{t("scan")}</p>
      <div className="flex items-center gap-4">
        <QrCode text={uri} label={t("qr")} className="size-44 shrink-0 rounded-base border" />
        <dl className="min-w-0">
          <dt className="text-muted text-sm">{t("key")}</dt>
          <dd dir="ltr" className="mt-1 max-w-[10ch] select-all font-mono font-semibold">
            {key.replace(/.{4}(?=.)/g, "$& ")}
          </dd>
        </dl>
      </div>
      <TextField
        {...draft.field("code")}
        label={t("code")}
        hint={t("hint")}
        inputMode="numeric"
        autoComplete="one-time-code"
        isRequired
        autoFocus
      />
    </StackedForm>
  );
}

export function RecoveryCodes({ codes }: { codes: readonly string[] }) {
  const t = useTranslations("account.recovery");
  function download() {
    const link = document.createElement("a");
    link.href = `data:text/plain,${encodeURIComponent(`${codes.join("\r\n")}\r\n`)}`;
    link.download = "playpath-recovery-codes.txt";
    link.click();
  }
  return (
    <>
      <ul
        aria-label={t("label")}
        dir="ltr"
        className="grid grid-cols-2 gap-2 rounded-base bg-sunken p-4 text-center font-mono font-semibold"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button icon={Download} onPress={download} className="mt-4 w-full" autoFocus>
        {t("download")}
      </Button>
    </>
  );
}
