import { enrolmentInput } from "@playpath/clinic/inputs";
import { TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import { StackedForm } from "@/shared/forms/stacked-form";
import { useDraft } from "@/shared/forms/use-draft";
import { QrCode } from "@/shared/links/qr-code";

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
    <StackedForm
      submitLabel={t("submit")}
      saving={enrol}
      onSubmit={() => draft.submit(enrol.mutate)}
    >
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
