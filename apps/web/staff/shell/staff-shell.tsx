"use client";

import { Mark } from "@playpath/ui";
import { FlaskConical } from "lucide-react";
import { redirect, usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Profile, ProfileContext } from "@/shared/staff-pages/profile";
import { IdleWarning } from "@/staff/account/sign-in/idle-warning";
import { useScreenLock } from "@/staff/account/sign-in/sign-in";
import { BackupBanner } from "@/staff/admin/warnings";
import { ConcernBanner } from "@/staff/outcomes/history/concerns";
import { AccountMenu, LearnerSearch, Navigation, pageAt, pagesFor } from "./navigation";

export function StaffShell({ profile, children }: { profile: Profile; children: ReactNode }) {
  const t = useTranslations();
  useScreenLock();
  const page = pageAt(usePathname());
  const allowed = pagesFor(profile);
  if (page && allowed[0] && !allowed.includes(page)) redirect(allowed[0].href);

  return (
    <ProfileContext value={profile}>
      <header className="flex items-center gap-3 border-b bg-card px-4 py-2 lg:fixed lg:inset-y-0 lg:start-0 lg:w-56 lg:flex-col lg:items-stretch lg:gap-4 lg:border-e lg:border-b-0 lg:pt-6 lg:pb-4 print:hidden">
        <a
          href="#page"
          className="fixed start-4 top-3 z-50 rounded-base bg-card px-4 py-2 font-semibold text-primary not-focus:-translate-y-20"
        >
          {t("shell.skip")}
        </a>
        <div className="flex items-center gap-2.5 lg:mb-2">
          <Mark size={36} />
          <div className="min-w-0 max-lg:sr-only">
            <p className="font-bold text-lg leading-tight tracking-tight">{t("common.product")}</p>
            <p className="truncate text-muted text-xs">{profile.clinic.name}</p>
          </div>
        </div>
        {profile.isClinician ? (
          <LearnerSearch className="min-w-0 max-lg:flex-1" />
        ) : (
          <span className="flex-1 lg:hidden" />
        )}
        <Navigation />
        <AccountMenu />
      </header>
      <main
        id="page"
        aria-label={t("shell.main")}
        tabIndex={-1}
        className="shadow-none outline-none lg:ps-56 print:p-0"
      >
        {profile.isClinician && <ConcernBanner />}
        {profile.isAdmin && <BackupBanner />}
        {profile.clinic.simulated && <SimulatedBanner />}
        <div className="mx-auto max-w-6xl px-4 pt-6 pb-24 sm:px-6 lg:pt-8 lg:pb-12 xl:px-10 print:p-0">
          {children}
        </div>
      </main>
      <IdleWarning />
    </ProfileContext>
  );
}

function SimulatedBanner() {
  const t = useTranslations("shell");
  return (
    <p className="flex items-center justify-center gap-2 bg-night px-4 py-1.5 text-card text-sm print:mb-4 print:bg-transparent print:text-ink">
      <FlaskConical size={16} className="shrink-0 not-print:text-starlight" />
      <span>
        {t.rich("simulated", { b: (words) => <b className="not-print:text-starlight">{words}</b> })}
      </span>
    </p>
  );
}
