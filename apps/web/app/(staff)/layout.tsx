import type { Metadata } from "next";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BrowserCheck } from "@/shared/browser-check/browser-check";
import { StaffProviders } from "@/staff/shell/staff-providers";
import "../globals.css";

export async function generateMetadata(): Promise<Metadata> {
  const product = (await getTranslations("common"))("product");
  return { title: { default: product, template: `%s · ${product}` }, robots: { index: false } };
}

export default async function StaffLayout({ children }: { children: ReactNode }) {
  return (
    // The padding keeps whatever takes focus clear of the bars that stay at the top and bottom.
    <html lang={await getLocale()} className="scroll-pt-16 max-lg:scroll-pb-20">
      <body>
        <BrowserCheck />
        <StaffProviders>{children}</StaffProviders>
      </body>
    </html>
  );
}
