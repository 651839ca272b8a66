import { notFound } from "next/navigation";
import { NextIntlClientProvider } from "next-intl";
import type { ReactNode } from "react";
import { ClubProviders } from "@/features/club/frame/providers";
import { isClubOpen } from "@/features/club/switch";
import { club } from "@/messages/en/club";

export default async function ClubLayout({ children }: { children: ReactNode }) {
  if (!(await isClubOpen())) notFound();
  return (
    <NextIntlClientProvider messages={{ club }}>
      <ClubProviders>{children}</ClubProviders>
    </NextIntlClientProvider>
  );
}
