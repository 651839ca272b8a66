"use client";

import { setupInput } from "@playpath/clinic/inputs";
import { TextField } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { StackedForm, useDraft, useSave } from "@/shared/forms/form";
import { TimeZoneField } from "@/shared/forms/time-zone-field";
import { Loaded } from "@/shared/staff-pages/load-states";
import { EntryPage, NewPasswordField, USERNAME } from "./entry-page";
import { startSignIn } from "./sign-in";

export function SetupScreen() {
  const t = useTranslations("setup");
  const status = useQuery(useTRPC().setup.status.queryOptions());
  return (
    <EntryPage title={t("title")} lead={t("lead")}>
      <Loaded query={status} skeleton="h-96">
        {({ needsToken }) => <SetupForm needsToken={needsToken} />}
      </Loaded>
    </EntryPage>
  );
}

function SetupForm({ needsToken }: { needsToken: boolean }) {
  const t = useTranslations("setup");
  const token = z
    .string()
    .trim()
    .min(needsToken ? 1 : 0, t("needToken"));
  const draft = useDraft(setupInput.extend({ token }), () => ({
    token: "",
    clinicName: "",
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    name: "",
    email: "",
    password: "",
  }));
  const create = useSave(useTRPC().setup.create, {
    staysPending: true,
    meta: { leavesPage: true },
    async onSuccess(_created, { email, password }) {
      // The clinic now exists. If signing in fails, the server sends us on to the sign-in page.
      await startSignIn({ email, password }).catch(() => undefined);
      window.location.replace("/learners");
    },
  });

  return (
    <StackedForm submitLabel={t("submit")} button={{ className: "mt-2" }} {...draft.sentTo(create)}>
      {needsToken && (
        <TextField
          {...draft.field("token")}
          label={t("token")}
          hint={t("tokenHint")}
          autoComplete="off"
          spellCheck="false"
          isRequired
          autoFocus
        />
      )}
      <TextField
        {...draft.field("clinicName")}
        label={t("clinicName")}
        autoComplete="organization"
        isRequired
        autoFocus={!needsToken}
      />
      <TimeZoneField {...draft.field("timeZone")} />
      <TextField {...draft.field("name")} label={t("name")} autoComplete="name" isRequired />
      <TextField {...draft.field("email")} {...USERNAME} label={t("email")} />
      <NewPasswordField {...draft.field("password")} label={t("password")} name="password" />
    </StackedForm>
  );
}
