"use client";

import { isolate } from "@playpath/game-core";
import { LinkButton, Notice, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Ban, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { ActivityTitle, RECORDS } from "@/activities/registry";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { EndingBadge, Marks, useEnding } from "@/shared/charts/play-marks";
import { learnerPath, replayPath } from "@/shared/staff-pages/learner-paths";
import { LoadedPage } from "@/shared/staff-pages/loaded";
import { NotFoundScreen } from "@/shared/staff-pages/not-found-screen";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { useRefreshDuringPlay } from "@/shared/staff-pages/use-refresh-during-play";
import { ConcernNotice } from "./concern-notice";
import { Exclusion } from "./exclusion";
import { Overrides } from "./overrides";

interface PlaySessionScreenProps {
  learnerId: string;
  playSessionId: string;
}

export function PlaySessionScreen({ learnerId, playSessionId }: PlaySessionScreenProps) {
  const query = useQuery(useTRPC().history.get.queryOptions({ playSessionId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  if (query.data && query.data.learner.id !== learnerId) return <NotFoundScreen />;
  return <LoadedPage query={query}>{(found) => <PlaySessionPage {...found} />}</LoadedPage>;
}

function PlaySessionPage({ learner, playSession }: Outputs["history"]["get"]) {
  const t = useTranslations("history");
  const when = usePlayTime(learner.timeZone);
  const ending = useEnding(playSession);
  const words = useTranslations();
  const { PlaySessionView } = RECORDS[playSession.activity];
  const { exclusionReason, justTrying, missingEvents, trials, activity, reportOnly } = playSession;
  return (
    <>
      <PageHeader
        back={{ href: learnerPath(learner.id), label: learner.name }}
        adornment={<Avatar name={learner.avatar} size={56} className="max-sm:hidden" />}
        title={<ActivityTitle of={playSession} />}
        description={
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="me-1">
              {when.moment(playSession.startedAt)} ·{" "}
              {words(`${activity}.trials`, { count: trials })} ·{" "}
              {t("present", { company: t(`company.${playSession.company}`) })}
            </span>
            <EndingBadge playSession={playSession} />
            <Marks playSession={playSession} />
          </div>
        }
        actions={
          !reportOnly && (
            <>
              <LinkButton icon={Play} href={replayPath(learner.id, playSession.id)}>
                {t("playSession.replay")}
              </LinkButton>
              <Exclusion playSession={playSession} />
            </>
          )
        }
      />
      <div className="space-y-6">
        <ConcernNotice play={playSession} timeZone={learner.timeZone} />
        {exclusionReason !== null && (
          <Notice tone="attention" icon={Ban} title={t("exclusion.notice")}>
            {t("exclusion.because", { reason: isolate(exclusionReason) })}
          </Notice>
        )}
        {playSession.dateUncertain && (
          <Notice tone="attention">{t("playSession.dateUncertain")}</Notice>
        )}
        {justTrying && (
          <Notice>{t(reportOnly ? "playSession.reportOnly" : "playSession.justTrying")}</Notice>
        )}
        {missingEvents > 0 && (
          <Notice tone="attention">{t("playSession.missing", { count: missingEvents })}</Notice>
        )}
        {ending === "none" && !reportOnly && <Notice>{t("playSession.noEnding")}</Notice>}
        <Overrides {...{ learner, activity }} playSessionId={playSession.id} />
        {!reportOnly && <PlaySessionView learnerId={learner.id} playSessionId={playSession.id} />}
      </div>
    </>
  );
}
