import { enrolmentInput } from "@playpath/clinic/inputs";
import { Button, Form, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { QrCode } from "@/shared/links/qr-code";
import { FailureNotice } from "@/shared/staff-pages/failure";

export type Offer = Outputs["account"]["offerTotp"];

interface EnrolmentFormProps {
  offer: Offer;
  onEnrolled: (recoveryCodes: string[]) => void;
}

export function EnrolmentForm({ offer: { key, uri, offer }, onEnrolled }: EnrolmentFormProps) {
  const t = useTranslations("account.enrolment");
  const draft = useDraft(enrolmentInput, { offer, code: "" });
  const enrol = useMutation(
    useTRPC().account.enrolTotp.mutationOptions({
      onSuccess: ({ recoveryCodes }) => onEnrolled(recoveryCodes),
    }),
  );
  return (
    <Form onSubmit={() => draft.submit(enrol.mutate)} className="flex flex-col gap-4">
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
      <FailureNotice error={enrol.error} />
      <Button type="submit" variant="primary" isPending={enrol.isPending}>
        {t("submit")}
      </Button>
    </Form>
  );
}
