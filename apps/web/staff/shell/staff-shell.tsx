"use client";

import { isolate } from "@playpath/game-core";
import { Button, Mark, Menu, MenuItem, SearchBox, Spinner } from "@playpath/ui";
import {
  ChevronsUpDown,
  ClipboardCheck,
  FlaskConical,
  Images,
  ListChecks,
  LogOut,
  type LucideIcon,
  Radio,
  Settings,
  Sunrise,
  UserRound,
  Users,
} from "lucide-react";
import Link, { useLinkStatus } from "next/link";
import { redirect, usePathname, useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { useListener } from "@/shared/browser/effects";
import { searchResults, useLearnerSearch } from "@/shared/learners/learner";
import { focusPage } from "@/shared/staff-pages/arrival";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { type Profile, ProfileContext, useProfile } from "@/shared/staff-pages/profile";
import { IdleWarning } from "@/staff/account/sign-in/idle-warning";
import { useScreenLock, useSignOut } from "@/staff/account/sign-in/sign-in";
import { BackupBanner, WaitingErasures } from "@/staff/admin/notices";
import { ConcernBanner } from "@/staff/outcomes/history/concerns";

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

const PAGES = [
  { key: "today", href: "/", icon: Sunrise, role: "isClinician" },
  { key: "learners", href: "/learners", icon: Users, role: "isClinician" },
  { key: "programs", href: "/programs", icon: ListChecks, role: "isClinician" },
  { key: "live", href: "/live", icon: Radio, role: "isClinician" },
  { key: "content", href: "/content", icon: Images, role: null },
  { key: "reviews", href: "/reviews", icon: ClipboardCheck, role: null },
  { key: "admin", href: "/admin", icon: Settings, role: "isAdmin" },
] as const;

/** The admin role alone opens no clinical record. */
const pagesFor = (profile: Profile) => PAGES.filter(({ role }) => role === null || profile[role]);

const pageAt = (pathname: string) =>
  PAGES.find(({ href }) => pathname === href || pathname.startsWith(`${href}/`));

/** Part of the rail on a wide screen; a bar along the bottom on a narrow one. */
function Navigation() {
  const t = useTranslations("shell");
  const current = pageAt(usePathname());
  return (
    <nav
      aria-label={t("navigation")}
      className="inset-x-0 bottom-0 z-30 flex max-lg:fixed max-lg:border-t max-lg:bg-card lg:flex-1 lg:flex-col lg:gap-1"
    >
      {pagesFor(useProfile()).map((page) => (
        <Link
          key={page.key}
          href={page.href}
          aria-current={page === current ? "page" : undefined}
          className="group relative max-lg:focus-visible:focus-ring-inset flex items-center rounded-base font-semibold text-muted transition-colors hover:text-ink aria-[current]:text-primary max-lg:h-16 max-lg:flex-1 max-lg:flex-col max-lg:justify-center max-lg:gap-0.5 max-lg:text-xs lg:h-11 lg:gap-3 lg:px-3 lg:aria-[current]:bg-primary-soft lg:hover:bg-paper"
        >
          <PageIcon icon={page.icon} />
          {t(`pages.${page.key}`)}
          {page.key === "admin" && (
            <WaitingErasures className="end-0 top-0.5 max-lg:absolute lg:ms-auto" />
          )}
        </Link>
      ))}
    </nav>
  );
}

function PageIcon({ icon: Icon }: { icon: LucideIcon }) {
  const { pending } = useLinkStatus();
  return (
    <span className="rounded-full max-sm:px-2.5 sm:max-lg:px-5 max-lg:py-1 max-lg:group-aria-[current]:bg-primary-soft">
      {pending ? <Spinner size={20} /> : <Icon size={20} />}
    </span>
  );
}

function LearnerSearch({ className }: { className?: string }) {
  const t = useTranslations("shell.search");
  const router = useRouter();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  // Reading the caseload is audited, so it waits until somebody searches.
  const { found, isAnswered, error } = useLearnerSearch(query);

  useListener("window", "keydown", (event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    input.current?.focus();
  });

  return (
    <SearchBox
      label={t("label")}
      className={className}
      inputRef={input}
      query={query}
      onQueryChange={setQuery}
      results={searchResults(found)}
      emptyMessage={t(isAnswered ? "none" : error ? "failed" : "searching")}
      onPick={(learnerId) => {
        setQuery("");
        router.push(learnerPath(learnerId));
        focusPage();
      }}
    />
  );
}

function AccountMenu() {
  const t = useTranslations("shell");
  const { name, email, isAdmin, isClinician, clinic } = useProfile();
  const signOut = useSignOut();
  const role = t(`roles.${isClinician ? (isAdmin ? "both" : "clinician") : "admin"}`);
  return (
    <Menu
      trigger={
        <Button
          variant="plain"
          isPending={signOut.isPending}
          className="px-1! lg:-mx-1 lg:max-w-none"
        >
          <span className="sr-only">{t("account", { name: isolate(name) })}</span>
          <span aria-hidden className="flex min-w-0 flex-1 items-center gap-2">
            <span className="grid size-9 shrink-0 place-items-center rounded-full bg-night text-starlight">
              {[...name][0]?.toUpperCase()}
            </span>
            <span className="min-w-0 flex-1 text-start max-lg:hidden">
              <span className="block truncate text-ink text-sm">{name}</span>
              <span className="block truncate font-normal text-xs">{role}</span>
            </span>
            <ChevronsUpDown size={16} className="shrink-0 max-lg:hidden" />
          </span>
        </Button>
      }
      header={
        <div className="wrap-anywhere text-muted text-sm">
          <p className="font-semibold text-base text-ink">{name}</p>
          <p>{email}</p>
          <p>{clinic.name}</p>
        </div>
      }
    >
      <MenuItem icon={UserRound} href="/account">
        {t("yourAccount")}
      </MenuItem>
      <MenuItem icon={LogOut} onAction={() => signOut.mutate()}>
        {t("signOut")}
      </MenuItem>
    </Menu>
  );
}
