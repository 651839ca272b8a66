"use client";

import { ACTIVITIES } from "@playpath/game-core/schemas";
import { EmptyCard, Notice, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Clapperboard } from "lucide-react";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { EndingBadge, Marks } from "@/shared/charts/play-marks";
import { useOutcomeWords } from "@/shared/outcomes/wording";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { LoadedPage, NotFoundScreen } from "@/shared/staff-pages/load-states";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { sharedNow } from "@/staff/live/feeds";
import { Bezel, FramedScreen } from "@/staff/live/mirror";
import { type Frame, type Playback, type Replay, usePlayback } from "./playback";
import { FactsCard, ReplayLog } from "./side-cards";
import { Transport } from "./transport";

export function ReplayScreen(props: { learnerId: string; playSessionId: string }) {
  const { learnerId, playSessionId } = props;
  const query = useQuery(
    // Events that arrived late would move the frames under the reader's hand.
    useTRPC().history.replay.queryOptions(
      { playSessionId },
      { refetchOnWindowFocus: false, refetchOnReconnect: false, gcTime: 0 },
    ),
  );
  if (query.data && query.data.learner.id !== learnerId) return <NotFoundScreen />;
  return <LoadedPage query={query}>{(replay) => <ReplayPage replay={replay} />}</LoadedPage>;
}

function ReplayPage({ replay }: { replay: Replay }) {
  const t = useTranslations("replay");
  const { learner, playSession, shortfall, frames } = replay;
  const when = usePlayTime(learner.timeZone);
  const { term } = useOutcomeWords();
  const playback = usePlayback(frames);
  const frame = frames[playback.index];
  return (
    <>
      <PageHeader
        back={{ href: playSessionPath(learner.id, playSession.id), label: t("back") }}
        title={
          <>
            {t("titled")} <ActivityTitle of={playSession} />
          </>
        }
        description={
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="me-1">
              <bdi>{learner.name}</bdi> · {when.moment(playSession)}
            </span>
            <EndingBadge playSession={playSession} />
            <Marks playSession={playSession} />
          </div>
        }
      />
      {shortfall && (
        <Notice
          tone={shortfall === "group" ? "info" : "attention"}
          title={t(`shortfall.${shortfall}.title`)}
          className="mb-4"
        >
          {t(`shortfall.${shortfall}.body`)}
        </Notice>
      )}
      {frame ? (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
          <div className="space-y-2">
            <Picture {...{ replay, frame, playback }} />
            <Transport {...{ replay, playback }} />
            <p className="text-muted text-xs">
              {frame.still && <strong className="text-ink">{t("still")} </strong>}
              {t("redrawn")} {term(replay.screen, "replayNote")}
            </p>
          </div>
          <div className="space-y-4">
            <FactsCard {...{ replay, frame }} />
            <ReplayLog {...{ replay, playback }} />
          </div>
        </div>
      ) : (
        <EmptyCard icon={Clapperboard} title={t("empty.title")}>
          {t("empty.body")}
        </EmptyCard>
      )}
    </>
  );
}

/** A small laptop's. The record does not hold the size of the learner's screen. */
const SIZE = { width: 1152, height: 648 };

interface PictureProps {
  replay: Replay;
  frame: Frame;
  playback: Playback;
}

function Picture({ replay, frame, playback: { playing, speed, take } }: PictureProps) {
  const t = useTranslations();
  const { loaded, screen, profile, playSession } = replay;
  const realTime = playing && speed === 1;
  const moment = useMemo(
    () => ({
      view:
        realTime || frame.view === null
          ? frame.view
          : (ACTIVITIES[screen].replay.stopClock?.(frame.view, frame.deviceAt) ?? frame.view),
      origin: sharedNow() - frame.deviceAt,
      profile: realTime ? profile : { ...profile, reducedMotion: true },
    }),
    [realTime, frame, screen, profile],
  );
  const ended = frame.lines.some((one) => "what" in one && one.what === "ended");
  const ending = ended && t(`history.ending.${playSession.stopReason ?? "none"}`);
  return (
    <Bezel note={ending || (!loaded && t("live.mirror.noContent"))}>
      {loaded && (
        <FramedScreen
          {...{ ...moment, ...SIZE, loaded, take }}
          activity={screen}
          title={t("live.mirror.frame")}
        />
      )}
    </Bezel>
  );
}
