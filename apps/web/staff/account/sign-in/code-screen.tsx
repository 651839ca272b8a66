"use client";

import { totpCodeInput } from "@playpath/clinic/inputs";
import { Button, Form, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { SignOutFooter } from "./entry-footer";
import { EntryPage } from "./entry-page";

export function CodeScreen() {
  const t = useTranslations("signIn.code");
  const draft = useDraft(totpCodeInput, { code: "" });
  const give = useMutation(
    useTRPC().signIn.giveCode.mutationOptions({ onSuccess: () => window.location.replace("/") }),
  );
  return (
    <EntryPage title={t("title")} lead={t("lead")}>
      <Form onSubmit={() => draft.submit(give.mutate)} className="flex flex-col gap-4">
        <TextField
          {...draft.field("code")}
          label={t("label")}
          hint={t("hint")}
          autoComplete="one-time-code"
          spellCheck="false"
          isRequired
          autoFocus
        />
        <FailureNotice error={give.error} />
        <Button type="submit" variant="primary" isPending={give.isPending || give.isSuccess}>
          {t("submit")}
        </Button>
      </Form>
      <SignOutFooter>
        <p className="text-muted text-sm">{t("lost")}</p>
      </SignOutFooter>
    </EntryPage>
  );
}
