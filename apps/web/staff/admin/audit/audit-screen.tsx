"use client";

import type { AuditLine } from "@playpath/clinic";
import { type AuditFilter, auditFilterInput, isView, shortId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import {
  Button,
  Card,
  Cell,
  ComboBox,
  Disclosure,
  EmptyState,
  Select,
  Table,
  TableHead,
  TextField,
} from "@playpath/ui";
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
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { auditExportPath } from "../paths";
import { actionInWords, actorInWords, type Run, runsOf } from "./lines";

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

function What({ run }: { run: Run }) {
  const t = useTranslations("audit");
  const words = useMessages().audit;
  const [{ action: code, colleague, content }] = run;
  const done = [...new Set(run.toReversed().map(({ action }) => actionInWords(words, action)))];
  const [action = code, ...others] = done;
  if (others.length > 0) {
    return (
      <Disclosure
        title={t("andViews", { action, count: others.length })}
        className="*:first:min-h-0! *:first:font-normal *:first:text-muted"
      >
        <ul className="ps-6 text-muted text-sm">
          {others.map((other) => (
            <li key={other}>{other}</li>
          ))}
        </ul>
      </Disclosure>
    );
  }
  return (
    <>
      <span className={isView(code) ? "text-muted" : "font-semibold"}>
        {run.length > 1 ? t("times", { action, count: run.length }) : action}
      </span>
      {colleague && <bdi className="block text-muted text-sm">{colleague}</bdi>}
      {content && <span className="block text-muted text-sm">{content}</span>}
    </>
  );
}

interface AuditTableProps {
  lines: readonly AuditLine[];
  onLearner(learnerId: string): void;
}

/** On a phone each row becomes a few lines, since four columns would hide the last two. */
const STACKED = "max-sm:block max-sm:px-4! max-sm:py-0";

function AuditTable({ lines, onLearner }: AuditTableProps) {
  const t = useTranslations("audit");
  const words = useMessages().audit;
  const { date, time } = usePlayTime(useProfile().clinic.timeZone);

  function learnerOf({ id, name, erased }: NonNullable<AuditLine["learner"]>) {
    if (erased) return <span className="text-muted">{t("erased")}</span>;
    const learner = name ?? t("unnamed", { id: shortId(id) });
    return (
      <Button
        variant="quiet"
        size="small"
        aria-label={t("onlyLearner", { learner: isolate(learner) })}
        className="-mx-3 text-start! sm:-my-2"
        onPress={() => onLearner(id)}
      >
        <bdi>{learner}</bdi>
      </Button>
    );
  }

  return (
    <Table label={t("title")}>
      <TableHead
        className="max-sm:sr-only"
        columns={[t("when"), t("who"), t("what"), t("learner")]}
      />
      <tbody>
        {runsOf(lines).map((run) => {
          const [{ id, at, actor, learner }] = run;
          return (
            <tr key={id} className="align-baseline max-sm:block max-sm:py-3">
              <Cell className={clsx(STACKED, "whitespace-nowrap text-muted text-sm tabular-nums")}>
                {date(at)}, {time(at)}
              </Cell>
              <Cell className={STACKED}>
                <bdi>{actorInWords(words, actor)}</bdi>
              </Cell>
              <Cell className={STACKED}>
                <What run={run} />
              </Cell>
              <Cell className={STACKED}>{learner && learnerOf(learner)}</Cell>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
