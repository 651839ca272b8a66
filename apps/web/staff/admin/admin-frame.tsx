"use client";

import { PageHeader } from "@playpath/ui";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useProfile } from "@/shared/staff-pages/profile";
import { WaitingErasures } from "./notices";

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
