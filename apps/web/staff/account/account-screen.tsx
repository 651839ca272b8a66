"use client";

import { PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { DetailsCard } from "./details-card";
import { PasswordCard } from "./password-card";
import { ProviderCard } from "./provider-card";
import { ProviderFailure } from "./sign-in/provider-failure";
import { TotpCard } from "./totp-card";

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
