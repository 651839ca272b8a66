import { isolate } from "@playpath/game-core";
import { Button, Menu, MenuItem, SearchBox, Spinner } from "@playpath/ui";
import {
  ChevronsUpDown,
  ClipboardCheck,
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
import { usePathname, useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { searchResults } from "@/shared/learners/learner";
import { useLearnerSearch } from "@/shared/learners/search";
import { focusPage } from "@/shared/staff-pages/arrival";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { type Profile, useProfile } from "@/shared/staff-pages/profile";
import { useSignOut } from "@/staff/account/sign-in/sign-in";
import { WaitingErasures } from "@/staff/admin/warnings";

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
export const pagesFor = (profile: Profile) =>
  PAGES.filter(({ role }) => role === null || profile[role]);

export const pageAt = (pathname: string) =>
  PAGES.find(({ href }) => pathname === href || pathname.startsWith(`${href}/`));

/** Part of the rail on a wide screen; a bar along the bottom on a narrow one. */
export function Navigation() {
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

export function LearnerSearch({ className }: { className?: string }) {
  const t = useTranslations("shell.search");
  const router = useRouter();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  // Reading the caseload is audited, so it waits until somebody searches.
  const { found, isAnswered, error } = useLearnerSearch(query);

  useEffect(() => {
    function focusOnShortcut(event: KeyboardEvent) {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      input.current?.focus();
    }
    window.addEventListener("keydown", focusOnShortcut);
    return () => window.removeEventListener("keydown", focusOnShortcut);
  }, []);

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

export function AccountMenu() {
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
