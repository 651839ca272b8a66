"use client";

import { totpCodeInput } from "@playpath/clinic/inputs";
import { Button, TextField } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { StackedForm, useDraft, useSave } from "@/shared/forms/form";
import { Loaded } from "@/shared/staff-pages/load-states";
import { EnrolmentForm, RecoveryCodes } from "./enrolment";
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
