"use client";

import { type AuditFilter, auditFilterInput } from "@playpath/clinic/inputs";
import { Button, Card, ComboBox, EmptyState, Select, TextField } from "@playpath/ui";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { SearchX } from "lucide-react";
import { useMessages, useTranslations } from "next-intl";
import { useState } from "react";
import type { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { DownloadLink } from "@/shared/staff-pages/download-link";
import { FailureNotice, Loaded } from "@/shared/staff-pages/load-states";
import { useProfile } from "@/shared/staff-pages/profile";
import { auditExportPath } from "../paths";
import { AuditTable } from "./audit-table";
import { actionInWords } from "./lines";

const NO_SEARCH = { who: "people", what: "all", learnerId: "", from: "", to: "" };
type Search = typeof NO_SEARCH;

interface AuditSearchProps {
  search: Search;
  issues: readonly z.core.$ZodIssue[];
  onChange(search: Search): void;
}

function AuditSearch({ search, issues, onChange }: AuditSearchProps) {
  const t = useTranslations("audit");
  const words = useMessages().audit;
  const { staff = [], actions = [] } =
    useQuery(useTRPC().privacy.auditChoices.queryOptions()).data ?? {};
  const field = (name: keyof Search) => ({
    label: t(name),
    value: search[name],
    onChange: (value: string) => onChange({ ...search, [name]: value.trim() }),
    error: issues.find(({ path }) => path[0] === name)?.message,
  });
  const listed = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));

  return (
    <search className="grid grid-cols-2 gap-x-4 gap-y-3 px-4 pb-4 sm:px-6 xl:grid-cols-[1fr_1.2fr_1fr_auto_auto]">
      <Select
        {...field("who")}
        className="min-w-0"
        options={[
          ...listed(words.whoOptions),
          ...staff.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <ComboBox
        {...field("what")}
        className="min-w-0"
        emptyMessage={t("empty.title")}
        options={[
          ...listed(words.whatOptions),
          ...actions
            .map((value) => ({ value, label: actionInWords(words, value) }))
            .sort((a, b) => a.label.localeCompare(b.label)),
        ]}
      />
      <TextField {...field("learnerId")} autoComplete="off" className="min-w-0 max-xl:col-span-2" />
      <TextField {...field("from")} type="date" className="min-w-0 xl:w-40" />
      <TextField {...field("to")} type="date" className="min-w-0 xl:w-40" />
    </search>
  );
}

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
