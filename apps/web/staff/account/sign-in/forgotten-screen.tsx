"use client";

import { forgottenInput } from "@playpath/clinic/inputs";
import { Button, Form, Notice, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { BackToSignIn } from "./entry-footer";
import { EntryPage, USERNAME } from "./entry-page";

export function ForgottenScreen({ sendsEmail }: { sendsEmail: boolean }) {
  const t = useTranslations("signIn.forgotten");
  return (
    <EntryPage title={t("title")} lead={t(sendsEmail ? "lead" : "noMailLead")}>
      {sendsEmail ? (
        <RequestForm />
      ) : (
        <div className="flex flex-col gap-3">
          <p>{t("askAdmin")}</p>
          <p>
            {t.rich("onlyAdmin", {
              code: (words) => <code className="whitespace-nowrap text-sm">{words}</code>,
            })}
          </p>
        </div>
      )}
      <BackToSignIn />
    </EntryPage>
  );
}

function RequestForm() {
  const t = useTranslations("signIn");
  const draft = useDraft(forgottenInput, { email: "" });
  const request = useMutation(useTRPC().signIn.forgotPassword.mutationOptions());
  return (
    <Form onSubmit={() => draft.submit(request.mutate)} className="flex flex-col gap-4">
      <TextField {...draft.field("email")} {...USERNAME} label={t("email")} autoFocus />
      <FailureNotice error={request.error} />
      <Button type="submit" variant="primary" isPending={request.isPending}>
        {t("forgotten.submit")}
      </Button>
      <div role="status">
        {request.isSuccess && (
          <Notice tone="success" title={t("forgotten.sentTitle")}>
            {t("forgotten.sent", { email: request.variables.email })}
          </Notice>
        )}
      </div>
    </Form>
  );
}
