"use client";

import { playPath } from "@playpath/game-core";
import { Notice, PasswordField } from "@playpath/ui";
import { LockOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import { StackedForm } from "@/shared/forms/stacked-form";
import { useDraft } from "@/shared/forms/use-draft";
import { EntryPage, LINK_STYLE, SignOutFooter } from "./entry-page";
import { ProviderButton, ProviderFailure } from "./provider";
import { returnPath } from "./sign-in";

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
      saving={unlock}
      onSubmit={() => draft.submit(unlock.mutate)}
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
