"use client";

import { teaches } from "@playpath/game-core/language";
import { Card, EmptyState } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Images, SlidersHorizontal, TrendingDown, TrendingUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { SittingFigures } from "./sitting-figures";
import { type Moment, type Sitting, type Trial, timelineOf } from "./timeline";
import { TrialRow } from "./trial-row";

export function ConceptPlaySession(props: { learnerId: string; playSessionId: string }) {
  const { learnerId, playSessionId } = props;
  const query = useQuery(useTRPC().concepts.playSession.queryOptions({ playSessionId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  return (
    <Loaded query={query}>
      {(sitting) => (
        <>
          <SittingFigures sitting={sitting} />
          <Trials sitting={sitting} />
        </>
      )}
    </Loaded>
  );
}

function Trials({ sitting: { entries, settings } }: { sitting: Sitting }) {
  const t = useTranslations("trials");
  if (entries.length === 0) {
    return (
      <Card>
        <EmptyState icon={Images} title={t("empty.title")}>
          {t("empty.body")}
        </EmptyState>
      </Card>
    );
  }
  const legend = t(settings.template === "probe" ? "probeLegend" : "legend");
  return (
    <Card flush title={t("trials")} description={legend}>
      <ol className="@container">
        {timelineOf(entries).map((moment) =>
          moment.kind === "trial" ? (
            <TrialRow key={moment.seq} trial={moment} showLevel={teaches(settings)} />
          ) : (
            <LevelRow key={moment.kind + moment.seq} change={moment} />
          ),
        )}
      </ol>
    </Card>
  );
}

function LevelRow({ change }: { change: Exclude<Moment, Trial> }) {
  const t = useTranslations("trials");
  const { levelBefore, levelAfter } = change;
  const adapted = levelAfter > levelBefore ? "levelUp" : "levelDown";
  const cause = change.kind === "override" ? "override" : adapted;
  const Icon = { override: SlidersHorizontal, levelUp: TrendingUp, levelDown: TrendingDown }[cause];
  return (
    <li className="flex items-center gap-2 border-t bg-info-soft px-4 py-2 font-semibold text-info text-sm sm:px-6">
      <Icon size={18} className="shrink-0" />
      {t(cause, { levelBefore, levelAfter })}
    </li>
  );
}
