"use client";

import { forgottenInput, redeemInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Form, Notice, TextField } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { StackedForm, useDraft, useSave } from "@/shared/forms/form";
import { useFragment } from "@/shared/staff-pages/arrival";
import { FailureNotice, failureCode, Loaded } from "@/shared/staff-pages/load-states";
import { BackToSignIn, EntryPage, NewPasswordField, ProviderButton, USERNAME } from "./entry-page";
import { lockAndLeave, startSignIn } from "./sign-in";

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

/** Where an invitation or a reset link leads. */
export function WelcomeScreen({ provider }: { provider: string | null }) {
  const t = useTranslations("signIn.welcome");
  const api = useTRPCClient();
  const token = useFragment();
  const link = useQuery({
    queryKey: ["account link", token],
    queryFn: () => api.signIn.readLink.mutate({ token: token ?? "" }),
    enabled: token !== null,
    staleTime: "static",
  });

  if (token && link.data) {
    return <PasswordChoice key={token} token={token} holder={link.data} provider={provider} />;
  }
  const spent = failureCode(link.error) === "NOT_FOUND";
  return (
    <EntryPage title={t(spent ? "spentTitle" : "title")} lead={t(spent ? "spentLead" : "checking")}>
      {!spent && <Loaded query={link}>{() => null}</Loaded>}
      <BackToSignIn />
    </EntryPage>
  );
}

function PasswordChoice({
  token,
  holder,
  provider,
}: {
  token: string;
  holder: Outputs["signIn"]["readLink"];
  provider: string | null;
}) {
  const t = useTranslations();
  const { name, email, clinicName: clinic, isInvitation } = holder;
  const kind = isInvitation ? "invitation" : "reset";
  const draft = useDraft(redeemInput, { token, password: "" });
  const redeem = useSave(useTRPC().signIn.redeemLink, {
    staysPending: true,
    meta: { leavesPage: true },
    async onSuccess(_redeemed, { password }) {
      // The password is saved. If signing in fails, the server sends us on to the sign-in page.
      await startSignIn({ email, password }).catch(() => undefined);
      // Another tab may still show the pages of whoever was signed in here before.
      lockAndLeave("/");
    },
  });

  return (
    <EntryPage
      title={t(`signIn.welcome.${kind}Title`, { name: isolate(name) })}
      lead={t(`signIn.welcome.${kind}Lead`, { clinic: isolate(clinic) })}
    >
      <StackedForm
        submitLabel={t(isInvitation ? "signIn.welcome.join" : "signIn.welcome.reset")}
        button={{ className: "mt-2" }}
        {...draft.sentTo(redeem)}
      >
        <TextField
          label={t("signIn.email")}
          value={email}
          name="email"
          autoComplete="username"
          isReadOnly
        />
        <NewPasswordField
          {...draft.field("password")}
          label={t("signIn.welcome.password")}
          name="password"
          autoFocus
        />
      </StackedForm>
      {provider && isInvitation && (
        <ProviderButton
          label={t("signIn.provider.join", { name: provider })}
          returnTo={() => "/"}
        />
      )}
    </EntryPage>
  );
}
