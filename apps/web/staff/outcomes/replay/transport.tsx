import { IconButton } from "@playpath/ui";
import {
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { KeyboardEvent } from "react";
import { clockText } from "@/kits/cards/match/play-time";
import { Segmented } from "@/shared/charts/segmented";
import type { Replay } from "./playback";
import { type Playback, SPEEDS } from "./playback";

export function Transport({ replay, playback }: { replay: Replay; playback: Playback }) {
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
