"use client";

import { Badge } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";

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
