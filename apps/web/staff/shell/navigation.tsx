import { Spinner } from "@playpath/ui";
import type { LucideIcon } from "lucide-react";
import Link, { useLinkStatus } from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useProfile } from "@/shared/staff-pages/profile";
import { WaitingErasures } from "@/staff/admin/privacy/retention/waiting-erasures";
import { pageAt, pagesFor } from "./pages";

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
