"use client";

import { MIN_PASSWORD_LENGTH, redeemInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Form, PasswordField, TextField } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useSyncExternalStore } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice, failureCode } from "@/shared/staff-pages/failure";
import { Loaded } from "@/shared/staff-pages/loaded";
import { BackToSignIn } from "./entry-footer";
import { EntryPage } from "./entry-page";
import { ProviderButton } from "./provider-button";
import { lockAndLeave } from "./screen-lock";
import { startSignIn } from "./start-sign-in";

function onHashChange(notify: () => void) {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

/** Where an invitation or a reset link leads. */
export function WelcomeScreen({ provider }: { provider: string | null }) {
  const t = useTranslations("signIn.welcome");
  const api = useTRPCClient();
  const token = useSyncExternalStore(
    onHashChange,
    () => window.location.hash.slice(1),
    () => null,
  );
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
  const redeem = useMutation(
    useTRPC().signIn.redeemLink.mutationOptions({
      meta: { leavesPage: true },
      async onSuccess(_redeemed, { password }) {
        // The password is saved. If signing in fails, the server sends us on to the sign-in page.
        await startSignIn({ email, password }).catch(() => undefined);
        // Another tab may still show the pages of whoever was signed in here before.
        lockAndLeave("/");
      },
    }),
  );

  return (
    <EntryPage
      title={t(`signIn.welcome.${kind}Title`, { name: isolate(name) })}
      lead={t(`signIn.welcome.${kind}Lead`, { clinic: isolate(clinic) })}
    >
      <Form onSubmit={() => draft.submit(redeem.mutate)} className="flex flex-col gap-4">
        <TextField
          label={t("signIn.email")}
          value={email}
          name="email"
          autoComplete="username"
          isReadOnly
        />
        <PasswordField
          {...draft.field("password")}
          label={t("signIn.welcome.password")}
          hint={t("account.password.hint", { length: MIN_PASSWORD_LENGTH })}
          name="password"
          autoComplete="new-password"
          isRequired
          autoFocus
        />
        <FailureNotice error={redeem.error} />
        <Button
          type="submit"
          variant="primary"
          isPending={redeem.isPending || redeem.isSuccess}
          className="mt-2"
        >
          {t(isInvitation ? "signIn.welcome.join" : "signIn.welcome.reset")}
        </Button>
      </Form>
      {provider && isInvitation && (
        <ProviderButton
          label={t("signIn.provider.join", { name: provider })}
          returnTo={() => "/"}
        />
      )}
    </EntryPage>
  );
}
