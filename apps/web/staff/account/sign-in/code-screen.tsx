"use client";

import { totpCodeInput } from "@playpath/clinic/inputs";
import { TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import { StackedForm } from "@/shared/forms/stacked-form";
import { useDraft } from "@/shared/forms/use-draft";
import { SignOutFooter } from "./entry-footer";
import { EntryPage } from "./entry-page";

export function CodeScreen() {
  const t = useTranslations("signIn.code");
  const draft = useDraft(totpCodeInput, { code: "" });
  const give = useSave(useTRPC().signIn.giveCode, {
    onSuccess: () => window.location.replace("/"),
    staysPending: true,
  });
  return (
    <EntryPage title={t("title")} lead={t("lead")}>
      <StackedForm
        submitLabel={t("submit")}
        saving={give}
        onSubmit={() => draft.submit(give.mutate)}
      >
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
