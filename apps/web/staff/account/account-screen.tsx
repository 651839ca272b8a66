"use client";

import { passwordChangeInput, renameSelfInput } from "@playpath/clinic/inputs";
import { Badge, Button, Card, Notice, PageHeader, PasswordField, TextField } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Building2, ShieldCheck, Smartphone } from "lucide-react";
import { useRouter } from "next/navigation";
import { signIn } from "next-auth/react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { StackedForm, useDraft, useSave } from "@/shared/forms/form";
import { Loaded } from "@/shared/staff-pages/load-states";
import { NewPasswordField, ProviderButton, ProviderFailure } from "./sign-in/entry-page";
import { CurrentPassword, type TotpChange, TotpDialog } from "./totp-dialog";

type Account = Outputs["account"]["get"];

const CARD_BUTTON = { variant: "secondary", className: "self-start" } as const;

function DetailsCard({ account }: { account: Account }) {
  const t = useTranslations();
  const router = useRouter();
  const draft = useDraft(renameSelfInput.pick({ name: true }), { name: account.name });
  const rename = useSave(useTRPC().account.rename, {
    meta: { refreshesOnConflict: true },
    done: t("account.details.saved"),
    onSuccess: () => router.refresh(),
  });
  const list = account.disciplines.map((one) => t(`reviews.disciplines.${one}`)).join(", ");

  return (
    <Card
      title={t("account.details.title")}
      description={t("account.details.email", { email: account.email })}
    >
      <StackedForm
        button={CARD_BUTTON}
        saving={rename}
        onSubmit={() => draft.submit(({ name }) => rename.mutate({ name, from: account.name }))}
      >
        <TextField
          {...draft.field("name")}
          label={t("account.details.name")}
          autoComplete="name"
          isRequired
        />
        <div className="text-muted text-sm">
          {list && <p>{t("account.details.disciplines", { list })}</p>}
          <p>{t("account.details.admin")}</p>
        </div>
      </StackedForm>
    </Card>
  );
}

export function AccountScreen() {
  const t = useTranslations("account");
  const query = useQuery(useTRPC().account.get.queryOptions());
  return (
    <>
      <PageHeader title={t("title")} />
      <Loaded query={query}>
        {(account) => (
          <>
            {account.provider && <ProviderFailure name={account.provider} />}
            <div className="grid gap-6 md:grid-cols-2">
              <DetailsCard account={account} />
              <PasswordCard account={account} />
              {account.provider && <ProviderCard account={account} name={account.provider} />}
              <TotpCard account={account} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

function PasswordCard({ account }: { account: Account }) {
  const { hasPassword, mayHavePassword } = account;
  const t = useTranslations("account.password");
  const [changes, setChanges] = useState(0);
  const onChanged = () => setChanges(changes + 1);
  if (!mayHavePassword) return <Card title={t("title")}>{t("barred")}</Card>;
  return (
    <Card title={t("title")} description={t(hasPassword ? "description" : "none")}>
      <PasswordForm key={changes} hasPassword={hasPassword} onChanged={onChanged} />
    </Card>
  );
}

function PasswordForm({ hasPassword, onChanged }: { hasPassword: boolean; onChanged: () => void }) {
  const t = useTranslations("account.password");
  const draft = useDraft(passwordChangeInput, { current: "", password: "" });
  const change = useSave(useTRPC().account.changePassword, {
    done: t("saved"),
    onSuccess: onChanged,
  });
  return (
    <StackedForm
      submitLabel={t(hasPassword ? "change" : "add")}
      button={CARD_BUTTON}
      {...draft.sentTo(change)}
    >
      {hasPassword && (
        <PasswordField
          {...draft.field("current")}
          label={t("current")}
          autoComplete="current-password"
          isRequired
        />
      )}
      <NewPasswordField {...draft.field("password")} label={t("new")} />
    </StackedForm>
  );
}

type ProviderCardProps = { account: Account; name: string };

function ProviderCard({ account, name }: ProviderCardProps) {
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

function TotpCard({ account }: { account: Account }) {
  const t = useTranslations("account.totp");
  const { hasTotp, hasPassword, mustHaveTotp, recoveryCodesLeft: count } = account;
  const [change, setChange] = useState<TotpChange>();
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={
        hasTotp ? (
          <Badge tone="success" icon={ShieldCheck}>
            {t("on")}
          </Badge>
        ) : (
          <Badge>{t("off")}</Badge>
        )
      }
      className="md:col-span-2"
    >
      {hasTotp && (
        <p className="mb-4">
          {t("codesLeft", { count })} {mustHaveTotp && t("required")}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button
          variant={hasTotp ? "secondary" : "primary"}
          icon={Smartphone}
          onPress={() => setChange(hasTotp ? "move" : "add")}
        >
          {t(hasTotp ? "move" : "add")}
        </Button>
        {hasTotp && <Button onPress={() => setChange("newCodes")}>{t("newCodes")}</Button>}
        {hasTotp && !mustHaveTotp && (
          <Button variant="plain" onPress={() => setChange("remove")}>
            {t("remove")}
          </Button>
        )}
      </div>
      {change && (
        <TotpDialog
          change={change}
          hasPassword={hasPassword}
          onClose={() => setChange(undefined)}
        />
      )}
    </Card>
  );
}
