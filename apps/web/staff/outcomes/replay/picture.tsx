import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { sharedNow } from "@/staff/live/feeds";
import { Bezel, FramedScreen } from "@/staff/live/mirror";
import type { Frame, Replay } from "./replay";
import { withClockStopped } from "./stopped-clock";
import type { Playback } from "./use-playback";

/** A small laptop's. The record does not hold the size of the learner's screen. */
const SIZE = { width: 1152, height: 648 };

interface PictureProps {
  replay: Replay;
  frame: Frame;
  playback: Playback;
}

export function Picture({ replay, frame, playback: { playing, speed, take } }: PictureProps) {
  const t = useTranslations();
  const { loaded, screen, profile, playSession } = replay;
  const realTime = playing && speed === 1;
  const moment = useMemo(
    () => ({
      view: realTime || frame.view === null ? frame.view : withClockStopped(screen, frame),
      origin: sharedNow() - frame.deviceAt,
      profile: realTime ? profile : { ...profile, reducedMotion: true },
    }),
    [realTime, frame, screen, profile],
  );
  const ended = frame.happenings.some((one) => "what" in one && one.what === "ended");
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
