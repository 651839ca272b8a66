"use client";

import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-aria-components/Link";

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  /** An avatar or picture before the title. */
  adornment?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
}

export function PageHeader({ title, description, adornment, back, actions }: PageHeaderProps) {
  return (
    <header className="mb-6">
      {back && (
        <Link
          href={back.href}
          className="-ms-1 -mt-2 mb-1 flex min-h-9 w-fit max-w-full items-center gap-0.5 rounded-md pe-2 font-semibold text-muted text-sm hover:text-ink"
        >
          <ChevronLeft size={18} className="shrink-0 rtl:rotate-180" />
          <span className="truncate">{back.label}</span>
        </Link>
      )}
      <div className="flex flex-wrap items-center justify-between gap-4">
        <div className="flex min-w-0 flex-1 basis-52 items-center gap-4 sm:basis-80">
          {adornment}
          <div className="wrap-anywhere min-w-0">
            <h1 className="font-bold text-2xl tracking-tight sm:text-3xl">{title}</h1>
            {description && <div className="mt-1 max-w-2xl text-muted">{description}</div>}
          </div>
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </header>
  );
}
