"use client";

import { enrolmentInput, totpCodeInput } from "@playpath/clinic/inputs";
import { Button, TextField } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { saveFile } from "@/shared/api/files";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { StackedForm, useDraft, useSave } from "@/shared/forms/form";
import { QrCode } from "@/shared/links/link-address";
import { Loaded } from "@/shared/staff-pages/load-states";
import { EntryPage, SignOutFooter } from "./entry-page";

export function CodeScreen() {
  const t = useTranslations("signIn.code");
  const draft = useDraft(totpCodeInput, { code: "" });
  const give = useSave(useTRPC().signIn.giveCode, {
    onSuccess: () => window.location.replace("/"),
    staysPending: true,
  });
  return (
    <EntryPage title={t("title")} lead={t("lead")}>
      <StackedForm submitLabel={t("submit")} {...draft.sentTo(give)}>
        <TextField
          {...draft.field("code")}
          label={t("label")}
          hint={t("hint")}
          autoComplete="one-time-code"
          spellCheck="false"
          isRequired
          autoFocus
        />
      </StackedForm>
      <SignOutFooter>
        <p className="text-muted text-sm">{t("lost")}</p>
      </SignOutFooter>
    </EntryPage>
  );
}

/** All that a staff member can reach while their clinic requires an app that they lack. */
export function EnrolScreen() {
  const t = useTranslations();
  const api = useTRPCClient();
  const [codes, setCodes] = useState<string[]>();
  const offer = useQuery({
    queryKey: ["authenticator offer"],
    queryFn: () => api.account.offerTotp.mutate({ password: "" }),
    // A second answer would be another key than the one just scanned.
    staleTime: "static",
  });

  if (codes) {
    return (
      <EntryPage title={t("account.recovery.title")} lead={t("account.recovery.body")}>
        <RecoveryCodes codes={codes} />
        <Button
          variant="primary"
          className="mt-3 w-full"
          onPress={() => window.location.replace("/")}
        >
          {t("signIn.enrol.continue")}
        </Button>
      </EntryPage>
    );
  }
  return (
    <EntryPage title={t("signIn.enrol.title")} lead={t("signIn.enrol.lead")}>
      <Loaded query={offer} skeleton="h-96">
        {(data) => <EnrolmentForm offer={data} onEnrolled={setCodes} />}
      </Loaded>
      <SignOutFooter />
    </EntryPage>
  );
}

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
  const text = `${codes.join("\r\n")}\r\n`;
  const download = () =>
    saveFile(new Blob([text], { type: "text/plain" }), "playpath-recovery-codes.txt");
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
