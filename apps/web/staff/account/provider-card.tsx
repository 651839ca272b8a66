import { Badge, Button, Card, Form, Notice } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { signIn } from "next-auth/react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPCClient } from "@/shared/api/trpc";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { CurrentPassword } from "./current-password";
import { ProviderButton } from "./sign-in/provider-button";

interface ProviderCardProps {
  account: Outputs["account"]["get"];
  name: string;
}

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
    <Form onSubmit={() => link.mutate()} className="flex flex-col gap-4">
      {!account.passwordAllowed && <p>{t("losesPassword")}</p>}
      <CurrentPassword value={password} onChange={setPassword} label={t("password")} />
      <FailureNotice error={link.error} />
      <Button type="submit" icon={Building2} isPending={link.isPending} className="self-start">
        {t("link", { name })}
      </Button>
    </Form>
  );
}
