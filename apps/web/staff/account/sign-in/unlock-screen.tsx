"use client";

import { playPath } from "@playpath/game-core";
import { Button, Form, Notice, PasswordField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { LockOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { LINK_STYLE, SignOutFooter } from "./entry-footer";
import { EntryPage } from "./entry-page";
import { ProviderButton } from "./provider-button";
import { ProviderFailure } from "./provider-failure";
import { returnPath } from "./screen-lock";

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
  const unlock = useMutation(
    useTRPC().signIn.unlock.mutationOptions({
      onSuccess: () => window.location.replace(returnPath()),
    }),
  );

  return (
    <Form onSubmit={() => draft.submit(unlock.mutate)} className="flex flex-col gap-4">
      <PasswordField
        {...draft.field("password")}
        label={t("signIn.password")}
        // Asks the browser not to fill in a saved password, which would let the learner through.
        autoComplete="new-password"
        isRequired
        autoFocus
      />
      <FailureNotice error={unlock.error} />
      <Button
        type="submit"
        variant="primary"
        icon={LockOpen}
        isPending={unlock.isPending || unlock.isSuccess}
        className="mt-2"
      >
        {t("signIn.unlock.submit")}
      </Button>
    </Form>
  );
}
