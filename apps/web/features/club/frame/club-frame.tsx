import { notFound } from "next/navigation";
import { NextIntlClientProvider } from "next-intl";
import type { ReactNode } from "react";
import { club } from "@/messages/en/club";
import { isClubOpen } from "../switch";
import { ClubProviders } from "./providers";

/**
 * The server renders nothing inside it, since the save is in the browser. So a page that may answer
 * 404 must find that out first: it lives in the route group `(checked)`, and draws its own frame.
 */
export async function ClubFrame({ children }: { children: ReactNode }) {
  if (!(await isClubOpen())) notFound();
  return (
    <NextIntlClientProvider messages={{ club }}>
      <ClubProviders>{children}</ClubProviders>
    </NextIntlClientProvider>
  );
}
