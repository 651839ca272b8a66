"use client";

import { ToastProvider, UiProvider, type UiWords } from "@playpath/ui";
import { useRouter } from "next/navigation";
import { NextIntlClientProvider, useLocale, useTranslations } from "next-intl";
import { type ReactNode, useTransition } from "react";
import { ApiProvider } from "@/shared/api/api-provider";
import { STAFF_LOCALE } from "@/staff/messages";

/** The messages come as script, which a browser keeps, rather than inside every page. */
export const StaffProviders = ({ children }: { children: ReactNode }) => (
  <NextIntlClientProvider {...STAFF_LOCALE}>
    <Translated>{children}</Translated>
  </NextIntlClientProvider>
);

function Translated({ children }: { children: ReactNode }) {
  const t = useTranslations("common");
  const router = useRouter();
  const [navigating, startTransition] = useTransition();
  const words: UiWords = {
    close: t("close"),
    showPassword: t("showPassword"),
    number: ({ min, max, step }) =>
      step === 1
        ? t("fields.whole", { min, max })
        : t(step ? "fields.stepped" : "fields.decimal", { min, max, step: step ?? 0 }),
    increase: (label) => t("fields.increase", { label }),
    decrease: (label) => t("fields.decrease", { label }),
    unfinishedDate: t("fields.unfinishedDate"),
    unchosen: t("fields.unchosen"),
  };
  return (
    <UiProvider
      locale={useLocale()}
      words={words}
      navigate={(href) => startTransition(() => router.push(href))}
    >
      {navigating && <div className="fixed inset-x-0 top-0 z-50 h-1 animate-pulse bg-primary" />}
      <ToastProvider>
        <ApiProvider>{children}</ApiProvider>
      </ToastProvider>
    </UiProvider>
  );
}
