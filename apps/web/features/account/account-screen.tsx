"use client";

import { PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/features/api/trpc";
import { Loaded } from "@/features/shell/loaded";
import { DetailsCard } from "./details-card";
import { PasswordCard } from "./password-card";
import { TotpCard } from "./totp-card";

export function AccountScreen() {
  const t = useTranslations("account");
  const query = useQuery(useTRPC().account.get.queryOptions());
  return (
    <>
      <PageHeader title={t("title")} />
      <Loaded query={query}>
        {(account) => (
          <div className="grid gap-6 md:grid-cols-2">
            <DetailsCard account={account} />
            <PasswordCard hasPassword={account.hasPassword} />
            <TotpCard account={account} />
          </div>
        )}
      </Loaded>
    </>
  );
}
