"use client";

import { Badge, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useProfile } from "@/shared/staff-pages/profile";

const PAGES = ["people", "security", "audit", "privacy", "backups"] as const;

/** Holds the page's one top heading, so each admin page begins at the second level. */
export function AdminFrame({ children }: { children: ReactNode }) {
  const t = useTranslations("admin");
  const current = usePathname().split("/")[2];
  return (
    <>
      <PageHeader title={t("title")} description={useProfile().clinic.name} />
      <nav aria-label={t("navigation")} className="-mt-2 mb-6 flex flex-wrap border-b">
        {PAGES.map((page) => (
          <Link
            key={page}
            href={`/admin/${page}`}
            aria-current={page === current ? "page" : undefined}
            className="focus-visible:focus-ring-inset flex min-h-11 items-center whitespace-nowrap rounded-t-md border-transparent border-b-3 px-3 font-semibold text-muted transition-colors hover:text-ink aria-[current]:border-primary aria-[current]:text-primary sm:px-4"
          >
            {t(`pages.${page}`)}
            {page === "privacy" && <WaitingErasures className="relative ms-1.5" />}
          </Link>
        ))}
      </nav>
      {children}
    </>
  );
}

const PAGE = "/admin/backups";
const POLL_MS = 5 * 60_000;

/** Heads every page of an admin's for as long as the records are at risk. */
export function BackupBanner() {
  const t = useTranslations("backups");
  const { data } = useQuery(
    useTRPC().backups.get.queryOptions(undefined, { refetchInterval: POLL_MS }),
  );
  const [problem] = data?.problems ?? [];
  if (usePathname() === PAGE || !problem) return null;
  return (
    <section
      aria-label={t("banner.label")}
      className="flex items-center justify-center gap-2 bg-attention-soft px-4 py-2 text-sm print:hidden"
    >
      <TriangleAlert size={18} className="shrink-0 text-attention" />
      <p>
        <b>{t(`problems.${problem}.title`)}.</b>{" "}
        <Link href={PAGE} className="font-semibold text-primary underline">
          {t("banner.open")}
        </Link>
      </p>
    </section>
  );
}

/** For an admin, beside each link that leads to the requests. */
export function WaitingErasures({ className }: { className: string }) {
  const t = useTranslations("privacy.requests");
  const count = useQuery(useTRPC().privacy.erasureRequests.queryOptions()).data?.length;
  if (!count) return null;
  return (
    <span className={className}>
      <Badge tone="attention">
        {count} <span className="sr-only">{t("waiting", { count })}</span>
      </Badge>
    </span>
  );
}
