import type { Metadata } from "next";
import { NextIntlClientProvider } from "next-intl";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { StaffProviders } from "@/features/shell/staff-providers";
import "../globals.css";

export async function generateMetadata(): Promise<Metadata> {
  const product = (await getTranslations("common"))("product");
  return { title: { default: product, template: `%s · ${product}` }, robots: { index: false } };
}

export default async function StaffLayout({ children }: { children: ReactNode }) {
  return (
    <html lang={await getLocale()}>
      <body>
        <NextIntlClientProvider>
          <StaffProviders>{children}</StaffProviders>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
