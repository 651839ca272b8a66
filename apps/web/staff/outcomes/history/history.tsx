"use client";

import {
  Button,
  Card,
  Cell,
  Disclosure,
  EmptyState,
  HeaderCell,
  Notice,
  Table,
  TableHead,
} from "@playpath/ui";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { History as HistoryIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ActivityTitle } from "@/activities/registry";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { EndingBadge, Marks, type PlaySession } from "@/shared/charts/play-marks";
import { pressTo, useAction } from "@/shared/forms/form";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { FailureNotice, Loaded, PAGED } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { useProfile } from "@/shared/staff-pages/profile";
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

type SetAside = Outputs["history"]["setAside"];

export function SetAsideNotice({ learnerId }: { learnerId: string }) {
  const query = useQuery(useTRPC().history.setAside.queryOptions({ learnerId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  if (query.isPending) return null;
  return (
    <Loaded query={query}>
      {({ lostConcerns, held, quarantined }) => (
        <>
          {lostConcerns.map((concern) => (
            <LostConcern key={concern.playSessionId} {...concern} />
          ))}
          <Held learnerId={learnerId} {...held} />
          <Quarantined learnerId={learnerId} {...quarantined} />
        </>
      )}
    </Loaded>
  );
}

/** Receipt happens at the clinic, so it is told on the clinic's clock. */
const useReceiptTime = () => usePlayTime(useProfile().clinic.timeZone).moment;

function LostConcern({ learner, playSessionId, reportedAt }: SetAside["lostConcerns"][number]) {
  const t = useTranslations("history.lostConcern");
  const moment = useReceiptTime();
  const markSeen = useAction(useTRPC().history.markLostConcernSeen, { done: t("seen") });
  return (
    <Notice
      tone="danger"
      title={t("title")}
      button={{
        label: t("markSeen"),
        ...pressTo(markSeen, { learnerId: learner.id, playSessionId }),
      }}
    >
      {t("body", { when: moment(reportedAt) })}
    </Notice>
  );
}

function Held({ learnerId, events, lastReceivedAt }: { learnerId: string } & SetAside["held"]) {
  const t = useTranslations("history.held");
  const moment = useReceiptTime();
  const settle = useAction(useTRPC().history.settleHeld, {
    done: (_answer, { accept }) => t(accept ? "accepted" : "declined"),
  });
  if (lastReceivedAt === null) return null;
  const choice = (accept: boolean) => (
    <Button
      size="small"
      variant={accept ? "primary" : "secondary"}
      isPending={settle.isPending && settle.variables?.accept === accept}
      isDisabled={settle.isPending && settle.variables?.accept !== accept}
      onPress={() => settle.mutate({ learnerId, accept })}
    >
      {t(accept ? "accept" : "decline")}
    </Button>
  );
  return (
    <Notice
      tone="attention"
      title={t("title", { count: events })}
      action={
        <div className="flex gap-2">
          {choice(false)}
          {choice(true)}
        </div>
      }
    >
      {t("body", { when: moment(lastReceivedAt) })}
    </Notice>
  );
}

function Quarantined({
  learnerId,
  events,
  latest,
}: { learnerId: string } & SetAside["quarantined"]) {
  const t = useTranslations("history.quarantined");
  const moment = useReceiptTime();
  const dismiss = useAction(useTRPC().history.dismissQuarantined, { done: t("dismissed") });
  const [newest] = latest;
  if (!newest) return null;
  const shown = latest.length === events ? "all" : "some";
  return (
    <Notice
      tone="attention"
      title={t("title", { count: events })}
      button={{
        label: t("dismiss"),
        ...pressTo(dismiss, { learnerId, through: newest.receivedAt }),
      }}
    >
      {t("body")}
      <Disclosure title={t("reasons", { shown, count: latest.length })}>
        <ul className="divide-y rounded-base bg-card px-4">
          {latest.map(({ id, reason, raw, receivedAt }) => (
            <li key={id} className="pt-3 pb-1">
              <p className="text-muted">{moment(receivedAt)}</p>
              <p>{reason}</p>
              <Disclosure title={t("raw")}>
                <code className="block pb-2 text-xs">{raw}</code>
              </Disclosure>
            </li>
          ))}
        </ul>
      </Disclosure>
    </Notice>
  );
}
