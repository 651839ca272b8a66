"use client";

import { ACTIVITIES } from "@playpath/game-core/schemas";
import { EmptyCard, IconButton, Notice, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import {
  ChevronLeft,
  ChevronRight,
  Clapperboard,
  type LucideIcon,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, useMemo } from "react";
import { ActivityTitle } from "@/activities/registry";
import { clockText } from "@/kits/cards/match/play-time";
import { useTRPC } from "@/shared/api/trpc";
import { EndingBadge, Marks } from "@/shared/charts/play-marks";
import { Segmented } from "@/shared/charts/segmented";
import { useOutcomeWords } from "@/shared/outcomes/wording";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { LoadedPage, NotFoundScreen } from "@/shared/staff-pages/load-states";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { sharedNow } from "@/staff/live/feeds";
import { Bezel, FramedScreen } from "@/staff/live/mirror";
import { type Frame, type Playback, type Replay, SPEEDS, usePlayback } from "./playback";
import { FactsCard, ReplayLog } from "./side-cards";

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

function Transport({ replay, playback }: { replay: Replay; playback: Playback }) {
  const t = useTranslations("replay.transport");
  const { index, last, playing, seek, toggle, previousTrial, nextTrial } = playback;
  const { frames } = replay;
  const trial = useTranslations()(`${replay.screen}.trial`);
  const [time, length] = [index, last].map((at) => clockText(frames[at]?.atMs ?? 0));
  const position = t("position", { at: index + 1, of: last + 1 });

  const keys: Partial<Record<string, () => void>> = {
    " ": toggle,
    PageUp: previousTrial,
    PageDown: nextTrial,
  };
  function onKeyDown(event: KeyboardEvent): void {
    const act = keys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }
  // No button is disabled at either end, so that none ever drops the focus.
  const button = (icon: LucideIcon, label: string, onPress: () => void) => (
    <IconButton {...{ icon, label, onPress }} />
  );

  return (
    <div className="space-y-1">
      <input
        type="range"
        aria-label={t("slider")}
        aria-valuetext={`${time}, ${position}`}
        max={last}
        value={index}
        onChange={(event) => seek(event.target.valueAsNumber)}
        onKeyDown={onKeyDown}
        className="block h-8 w-full cursor-pointer rounded-md accent-primary"
      />
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="flex items-center gap-1">
          {button(SkipBack, t("previousTrial", { trial }), previousTrial)}
          {button(ChevronLeft, t("back"), () => seek(index - 1))}
          <IconButton
            variant="primary"
            icon={playing ? Pause : Play}
            label={t(playing ? "pause" : "play")}
            onPress={toggle}
          />
          {button(ChevronRight, t("forward"), () => seek(index + 1))}
          {button(SkipForward, t("nextTrial", { trial }), nextTrial)}
        </div>
        <p className="text-sm tabular-nums">
          <strong>{t("time", { time: `${time}`, length: `${length}` })}</strong>{" "}
          <span className="text-muted">· {position}</span>
        </p>
        <Segmented
          label={t("speed")}
          options={SPEEDS.map((value) => ({ value, label: t("times", { value }) }))}
          value={playback.speed}
          onChange={playback.setSpeed}
        />
      </div>
      <p className="pointer-coarse:hidden pt-1 text-muted text-xs">{t("keys", { trial })}</p>
    </div>
  );
}
