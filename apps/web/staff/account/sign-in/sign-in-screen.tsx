"use client";

import { playPath } from "@playpath/game-core";
import { Notice, PasswordField, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { LockOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { StackedForm, useDraft, useSave } from "@/shared/forms/form";
import {
  EntryPage,
  LINK_STYLE,
  ProviderButton,
  ProviderFailure,
  SignOutFooter,
  USERNAME,
} from "./entry-page";
import { returnPath, startSignIn } from "./sign-in";

const linkTo = (path: string) => (words: ReactNode) => (
  <a href={path} className={LINK_STYLE}>
    {words}
  </a>
);

interface SignInScreenProps {
  clubIsOpen: boolean;
  /** The OpenID Connect provider's name. */
  provider: string | null;
}

export function SignInScreen({ clubIsOpen, provider }: SignInScreenProps) {
  const t = useTranslations("signIn");
  const draft = useDraft(
    z.object({
      email: z.string().trim().min(1, t("needEmail")),
      password: z.string().min(1, t("needPassword")),
    }),
    { email: "", password: "" },
  );
  const signIn = useMutation({
    mutationFn: startSignIn,
    onSuccess: (outcome) => outcome === "signed_in" && window.location.replace("/"),
  });
  const outcome = signIn.data;

  return (
    <EntryPage title={t("title")} lead={t("lead")}>
      {provider && <ProviderFailure name={provider} />}
      <StackedForm
        submitLabel={t("submit")}
        button={{ className: "mt-2" }}
        saving={{ error: signIn.error, isPending: signIn.isPending || outcome === "signed_in" }}
        onSubmit={() => draft.submit(signIn.mutate)}
      >
        <TextField {...draft.field("email")} {...USERNAME} label={t("email")} autoFocus />
        <PasswordField
          {...draft.field("password")}
          label={t("password")}
          name="password"
          autoComplete="current-password"
          isRequired
        />
        {outcome && outcome !== "signed_in" && (
          <Notice tone="danger">
            {t(outcome)}{" "}
            {outcome === "mismatch" && provider && t("provider.instead", { name: provider })}
          </Notice>
        )}
      </StackedForm>
      {provider && (
        <ProviderButton label={t("provider.signIn", { name: provider })} returnTo={() => "/"} />
      )}
      <p className="mt-4">{linkTo("/sign-in/forgotten")(t("forgotten.link"))}</p>
      <p className="mt-8 border-t pt-6 text-muted">
        {t.rich("learner", { link: linkTo(playPath()) })}
      </p>
      {clubIsOpen && <p className="mt-2 text-muted">{t.rich("club", { link: linkTo("/club") })}</p>}
    </EntryPage>
  );
}

interface UnlockScreenProps {
  provider: string | null;
  hasPassword: boolean;
}

export function UnlockScreen({ provider, hasPassword }: UnlockScreenProps) {
  const t = useTranslations();
  return (
    <EntryPage
      title={t("signIn.unlock.title")}
      lead={t(hasPassword ? "signIn.unlock.lead" : "signIn.unlock.providerLead")}
    >
      {provider && <ProviderFailure name={provider} />}
      {hasPassword && <PasswordForm />}
      {!hasPassword && !provider && <Notice>{t("signIn.unlock.noWay")}</Notice>}
      {provider && (
        <ProviderButton
          label={t("signIn.provider.unlock", { name: provider })}
          returnTo={returnPath}
        />
      )}
      <SignOutFooter>
        <a href={playPath()} className={`${LINK_STYLE} inline-block py-2`}>
          {t("signIn.unlock.play")}
        </a>
      </SignOutFooter>
    </EntryPage>
  );
}

function PasswordForm() {
  const t = useTranslations();
  const draft = useDraft(z.object({ password: z.string().min(1, t("signIn.needPassword")) }), {
    password: "",
  });
  const unlock = useSave(useTRPC().signIn.unlock, {
    onSuccess: () => window.location.replace(returnPath()),
    staysPending: true,
  });

  return (
    <StackedForm
      submitLabel={t("signIn.unlock.submit")}
      button={{ icon: LockOpen, className: "mt-2" }}
      {...draft.sentTo(unlock)}
    >
      <PasswordField
        {...draft.field("password")}
        label={t("signIn.password")}
        // Asks the browser not to fill in a saved password, which would let the learner through.
        autoComplete="new-password"
        isRequired
        autoFocus
      />
    </StackedForm>
  );
}
