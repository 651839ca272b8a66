"use client";

import type { TodayInput } from "@playpath/clinic/inputs";
import { Card, EmptyCard, EmptyState, LinkButton, Notice, PageHeader } from "@playpath/ui";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { History, Plus, Radio, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ActivityTitle } from "@/activities/registry";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { EndingBadge, Marks } from "@/shared/charts/play-marks";
import { LearnerRow } from "@/shared/learners/learner";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { RecordLink } from "@/shared/staff-pages/record-link";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { PlayingCard } from "@/staff/live/playing";
import { Attention } from "./attention";

export function TodayScreen() {
  const t = useTranslations("today");
  const [shown, setShown] = useState<TodayInput["shown"]>();
  const query = useQuery(
    useTRPC().today.get.queryOptions(shown && { shown }, { placeholderData: keepPreviousData }),
  );
  useRefreshDuringPlay(query.refetch);
  const { data } = query;
  const count = data?.sections.reduce((sum, { total }) => sum + total, 0) ?? 0;
  const summary = data?.learners ? t("summary", { count }) : null;
  const nobody = (
    <Notice tone="neutral" icon={Radio}>
      {t("nobodyPlaying")}
    </Notice>
  );
  return (
    <>
      <PageHeader title={t("title")} description={summary} />
      <Loaded query={query}>
        {({ learners, attention, sections, recentPlay }) =>
          learners === 0 ? (
            <FirstRun />
          ) : (
            <div className="space-y-6">
              <PlayingCard whenNobody={nobody} />
              <Attention
                flags={attention}
                sections={sections}
                isUnfolding={query.isPlaceholderData}
                onUnfold={(kind, most) => setShown({ ...shown, [kind]: most })}
              />
              <RecentPlay rows={recentPlay} />
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function FirstRun() {
  const t = useTranslations("today.firstRun");
  const action = (
    <LinkButton variant="primary" icon={Plus} href="/learners">
      {t("action")}
    </LinkButton>
  );
  return (
    <EmptyCard icon={Users} title={t("title")} action={action}>
      {t("body")}
    </EmptyCard>
  );
}

type Play = Outputs["today"]["get"]["recentPlay"][number];

function RecentPlay({ rows }: { rows: readonly Play[] }) {
  const t = useTranslations("today.recent");
  return (
    <Card flush title={t("title")} description={rows.length > 0 && t("zone")}>
      {rows.length === 0 ? (
        <EmptyState icon={History} headingLevel={3} title={t("empty")}>
          {t("emptyBody")}
        </EmptyState>
      ) : (
        <ul>
          {rows.map((row) => (
            <PlayRow key={row.playSession.id} {...row} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function PlayRow({ learner, playSession }: Play) {
  const words = useTranslations();
  const when = usePlayTime(learner.timeZone);
  return (
    <LearnerRow
      learner={learner}
      end={
        <div className="flex flex-wrap gap-1">
          <Marks playSession={playSession} />
          <EndingBadge playSession={playSession} />
        </div>
      }
    >
      <RecordLink
        href={playSessionPath(learner.id, playSession.id)}
        className="font-semibold text-primary underline underline-offset-2"
      >
        <ActivityTitle of={playSession} />
      </RecordLink>
      {" · "}
      {words(`${playSession.activity}.trials`, { count: playSession.trials })} ·{" "}
      <span className="whitespace-nowrap">{when.moment(playSession.startedAt)}</span>
    </LearnerRow>
  );
}
