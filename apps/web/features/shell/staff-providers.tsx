"use client";

import { ToastProvider, UiProvider } from "@playpath/ui";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ApiProvider } from "@/features/api/api-provider";

export function StaffProviders({ children }: { children: ReactNode }) {
  const t = useTranslations("common");
  const router = useRouter();
  return (
    <UiProvider locale={useLocale()} navigate={router.push}>
      <ToastProvider closeLabel={t("close")}>
        <ApiProvider>{children}</ApiProvider>
      </ToastProvider>
    </UiProvider>
  );
}
