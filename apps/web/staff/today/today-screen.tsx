"use client";

import type { TodayInput } from "@playpath/clinic/inputs";
import { Card, EmptyState, LinkButton, Notice, PageHeader } from "@playpath/ui";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus, Radio, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useRefreshDuringPlay } from "@/shared/staff-pages/use-refresh-during-play";
import { PlayingCard } from "@/staff/live/playing-card";
import { Attention } from "./attention";
import { RecentPlay } from "./recent-play";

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
    <Card>
      <EmptyState icon={Users} title={t("title")} action={action}>
        {t("body")}
      </EmptyState>
    </Card>
  );
}
