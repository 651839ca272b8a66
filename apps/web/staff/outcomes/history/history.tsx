"use client";

import { Button, Card, Cell, EmptyState, HeaderCell, Table, TableHead } from "@playpath/ui";
import { useInfiniteQuery } from "@tanstack/react-query";
import { History as HistoryIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { EndingBadge, Marks, type PlaySession } from "@/shared/charts/play-marks";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { FailureNotice, Loaded, PAGED } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { RecordLink } from "@/shared/staff-pages/record-link";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";

const SHOWN_AT_FIRST = 10;
const WIDE_ONLY = "max-md:hidden";

export function History({ learnerId, timeZone }: { learnerId: string; timeZone: string }) {
  const t = useTranslations("history");
  const [unfolded, setUnfolded] = useState(false);
  const query = useInfiniteQuery(useTRPC().history.list.infiniteQueryOptions({ learnerId }, PAGED));
  useRefreshDuringPlay(query.refetch, learnerId);

  return (
    <Loaded query={query}>
      {({ pages }) => {
        const all = pages.flatMap((page) => page.playSessions);
        const shown = unfolded ? all : all.slice(0, SHOWN_AT_FIRST);
        const folded = shown.length < all.length;
        if (all.length === 0) {
          return (
            <Card title={t("title")}>
              <EmptyState icon={HistoryIcon} headingLevel={3} title={t("empty.title")}>
                {t("empty.body")}
              </EmptyState>
            </Card>
          );
        }
        return (
          <Card
            flush
            title={t("title")}
            description={t("zone", { timeZone: timeZoneLabel(timeZone) })}
          >
            <Table label={t("label")} className="text-sm">
              <TableHead
                columns={[
                  t("columns.when"),
                  t("columns.game"),
                  { label: t("columns.trials"), className: WIDE_ONLY, numeric: true },
                  { label: t("columns.ending"), className: WIDE_ONLY },
                  { label: t("columns.company"), className: WIDE_ONLY },
                ]}
              />
              <tbody>
                {shown.map((playSession) => (
                  <HistoryRow key={playSession.id} playSession={playSession} timeZone={timeZone} />
                ))}
              </tbody>
            </Table>
            {(folded || query.hasNextPage) && (
              <div className="space-y-3 border-t p-3">
                <FailureNotice error={query.isFetchNextPageError && query.error} />
                <Button
                  variant="quiet"
                  size="small"
                  className="w-full"
                  isPending={query.isFetchingNextPage}
                  onPress={() => (folded ? setUnfolded(true) : query.fetchNextPage())}
                >
                  {t("more")}
                </Button>
              </div>
            )}
          </Card>
        );
      }}
    </Loaded>
  );
}

/** On a narrow screen the last three columns fold into the game's. */
function HistoryRow({ playSession, timeZone }: { playSession: PlaySession; timeZone: string }) {
  const t = useTranslations("history");
  const when = usePlayTime(timeZone);
  const { id, learnerId, startedAt, trials, activity } = playSession;
  const company = t(`company.${playSession.company}`);
  const words = useTranslations();
  return (
    <tr className="max-md:align-top">
      <HeaderCell scope="row" className="relative md:whitespace-nowrap">
        <RecordLink
          href={playSessionPath(learnerId, id)}
          className="text-primary after:absolute after:inset-0"
        >
          <span className="underline underline-offset-2">{when.date(startedAt)}</span>{" "}
          <span className="md:ms-1 font-normal text-muted">{when.time(startedAt)}</span>
        </RecordLink>
      </HeaderCell>
      <Cell>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-semibold">
            <ActivityTitle of={playSession} />
          </span>
          <span className="w-full text-muted md:hidden">
            {words(`${activity}.trials`, { count: trials })} · {t("present", { company })}
          </span>
          <span className="md:hidden">
            <EndingBadge playSession={playSession} />
          </span>
          <Marks playSession={playSession} />
        </div>
      </Cell>
      <Cell className={WIDE_ONLY} numeric>
        {words(`${activity}.trialsCell`, { count: trials })}
      </Cell>
      <Cell className={WIDE_ONLY}>
        <EndingBadge playSession={playSession} />
      </Cell>
      <Cell className={WIDE_ONLY}>{company}</Cell>
    </tr>
  );
}
