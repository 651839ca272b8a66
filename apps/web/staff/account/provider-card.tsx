import { Badge, Card, Notice } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { signIn } from "next-auth/react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import { StackedForm } from "@/shared/forms/stacked-form";
import { CurrentPassword } from "./current-password";
import { type Account, CARD_BUTTON } from "./details-card";
import { ProviderButton } from "./sign-in/provider-button";

type ProviderCardProps = { account: Account; name: string };

export function ProviderCard({ account, name }: ProviderCardProps) {
  const t = useTranslations("account.provider");
  const { usesProvider, hasPassword, isProofDated } = account;
  return (
    <Card
      title={t("title")}
      description={t(usesProvider ? "linkedLead" : "unlinkedLead", { name })}
      actions={usesProvider && <Badge tone="success">{t("linked")}</Badge>}
      className="md:col-span-2"
    >
      <div className="max-w-md">
        {!usesProvider && <LinkingForm account={account} name={name} />}
        {usesProvider && hasPassword && <p>{t("both")}</p>}
        {usesProvider && !hasPassword && !isProofDated && (
          <Notice tone="attention">{t("undated", { name })}</Notice>
        )}
        {usesProvider && !hasPassword && isProofDated && (
          <>
            <p>{t("confirmLead", { name })}</p>
            <ProviderButton label={t("confirm", { name })} returnTo={() => "/account"} />
          </>
        )}
      </div>
    </Card>
  );
}

function LinkingForm({ account, name }: ProviderCardProps) {
  const t = useTranslations("account.provider");
  const api = useTRPCClient();
  const [password, setPassword] = useState("");
  const link = useMutation({
    meta: { leavesPage: true },
    async mutationFn() {
      await api.account.beginLinking.mutate({ password });
      await signIn("oidc", { callbackUrl: "/account" });
    },
  });
  return (
    <StackedForm
      submitLabel={t("link", { name })}
      button={{ ...CARD_BUTTON, icon: Building2 }}
      saving={link}
      onSubmit={link.mutate}
    >
      {!account.passwordAllowed && <p>{t("losesPassword")}</p>}
      <CurrentPassword value={password} onChange={setPassword} label={t("password")} />
    </StackedForm>
  );
}
