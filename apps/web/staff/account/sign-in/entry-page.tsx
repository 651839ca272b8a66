import { Mark, Skeleton } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { SteppingStones } from "./stepping-stones";

interface EntryPageProps {
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of the pages that come before the staff shell: set-up, sign-in and unlock. */
export function EntryPage({ title, lead, children }: EntryPageProps) {
  const t = useTranslations();
  // A form waits for its script, which would otherwise wipe whatever had been typed or filled in.
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);

  return (
    <div className="flex min-h-dvh max-lg:flex-col">
      <header className="flex flex-col overflow-clip bg-night text-card lg:sticky lg:top-0 lg:h-dvh lg:w-5/12">
        <p className="flex items-center gap-3 p-4 font-bold text-xl tracking-tight lg:p-12">
          <Mark size={40} />
          {t("common.product")}
        </p>
        <p className="whitespace-pre-line px-12 font-semibold text-xl xl:text-[1.75rem] leading-snug tracking-tight max-lg:hidden">
          {t("signIn.promise")}
        </p>
        <SteppingStones className="min-h-0 w-full flex-1 max-lg:hidden" />
      </header>
      <main className="flex flex-1 justify-center px-4 py-8 sm:items-center">
        <div className="w-full max-w-sm">
          <h1 className="font-bold text-3xl tracking-tight">{title}</h1>
          <p className="mt-1 mb-6 text-muted">{lead}</p>
          {ready ? children : <Skeleton label={t("common.loading")} className="h-72" />}
        </div>
      </main>
    </div>
  );
}

/** The field that a password manager takes for the account's name. */
export const USERNAME = {
  name: "email",
  inputMode: "email",
  autoComplete: "username",
  isRequired: true,
} as const;
