"use client";

import { type AuditFilter, auditFilterInput } from "@playpath/clinic/inputs";
import { Button, Card, EmptyState } from "@playpath/ui";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { DownloadLink } from "@/shared/staff-pages/download-link";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useProfile } from "@/shared/staff-pages/profile";
import { auditExportPath } from "../paths";
import { AuditSearch, NO_SEARCH, type Search } from "./audit-search";
import { AuditTable } from "./audit-table";

const filterOf = (search: Search) =>
  auditFilterInput.safeParse(
    Object.fromEntries(Object.entries(search).filter(([, value]) => value)),
  );

function Entries({ filter, onLearner }: { filter: AuditFilter; onLearner(id: string): void }) {
  const t = useTranslations("audit");
  const log = useInfiniteQuery(
    useTRPC().privacy.auditLog.infiniteQueryOptions(
      { filter },
      { getNextPageParam: ({ next }) => next, placeholderData: keepPreviousData },
    ),
  );
  return (
    <Loaded query={log}>
      {({ pages }) => {
        const lines = pages.flatMap((page) => page.lines);
        return (
          <div
            aria-busy={log.isPlaceholderData}
            className={clsx("border-t", log.isPlaceholderData && "opacity-50")}
          >
            {lines.length > 0 ? (
              <AuditTable lines={lines} onLearner={onLearner} />
            ) : (
              <EmptyState icon={SearchX} title={t("empty.title")} headingLevel={3}>
                {t("empty.body")}
              </EmptyState>
            )}
            {log.hasNextPage && (
              <div className="flex flex-col items-center gap-3 border-t p-4">
                <FailureNotice error={log.error} />
                <Button isPending={log.isFetchingNextPage} onPress={() => log.fetchNextPage()}>
                  {t("older")}
                </Button>
              </div>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

export function AuditScreen({ learnerId = "" }: { learnerId?: string | undefined }) {
  const t = useTranslations("audit");
  const { timeZone } = useProfile().clinic;
  const [search, setSearch] = useState({ ...NO_SEARCH, learnerId });
  const { data: filter, error } = filterOf(search);
  const searching = JSON.stringify(search) !== JSON.stringify(NO_SEARCH);
  return (
    <Card
      flush
      title={t("title")}
      description={t("lead", { timeZone: timeZoneLabel(timeZone) })}
      actions={
        <>
          {searching && (
            <Button variant="quiet" onPress={() => setSearch(NO_SEARCH)}>
              {t("clear")}
            </Button>
          )}
          {filter && <DownloadLink href={auditExportPath(filter)}>{t("export")}</DownloadLink>}
        </>
      }
    >
      <AuditSearch search={search} issues={error?.issues ?? []} onChange={setSearch} />
      {filter && (
        <Entries filter={filter} onLearner={(id) => setSearch({ ...search, learnerId: id })} />
      )}
    </Card>
  );
}
