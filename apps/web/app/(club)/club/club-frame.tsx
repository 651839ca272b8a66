import { notFound } from "next/navigation";
import { NextIntlClientProvider } from "next-intl";
import type { ReactNode } from "react";
import { ClubProviders } from "@/club/providers";
import { club } from "@/messages/en/club";
import { isClubOpen, pageContext } from "@/server/page-access";

/** The server renders nothing inside it, since the save is in the browser. */
export async function ClubFrame({ children }: { children: ReactNode }) {
  // An address that the gateway did not know for the Club's has taken no turn.
  if (!(await isClubOpen()) || (await pageContext()).lane === "clinic") notFound();
  return (
    <NextIntlClientProvider messages={{ club }}>
      <ClubProviders>{children}</ClubProviders>
    </NextIntlClientProvider>
  );
}
