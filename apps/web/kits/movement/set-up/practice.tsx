import { SkipForward } from "lucide-react";
import { Corners, LostNotice } from "@/activities/space-walking/play/overlays";
import { cueKey, useSpoken, useWalkStrings } from "@/activities/space-walking/play/strings";
import { soundOfCue, useSound } from "@/activities/space-walking/play/use-sounds";
import { Heading } from "@/shared/access/heading";
import { Action } from "@/shared/play/action";
import type { PracticeView } from "./calibration";
import { Ticks } from "./ticks";

/** Each movement is tried on the stage itself, which teaches the game as well. */
export function Practice({ movements, outcomes, movement, out, lost }: PracticeView) {
  const t = useWalkStrings();
  const words = t(cueKey(movement, out));
  useSpoken(lost ? t("space.place.unseen") : words);
  useSound(soundOfCue(movement, out));
  return (
    <>
      <Corners>
        <div aria-live="polite" className="min-w-0 portrait:min-h-32 landscape:max-w-[29%]">
          <p className="font-semibold text-[length:clamp(1rem,4vmin,2.5rem)] text-space-shade">
            {t("space.try.title")}
          </p>
          <Heading className="font-bold text-[length:clamp(1.75rem,min(9vh,5vw),5.5rem)] leading-[1.1]">
            {words}
          </Heading>
        </div>
        <Ticks
          {...{ movements, outcomes }}
          className="w-2/5 shrink-0 grid-cols-4 landscape:w-[28%]"
        />
      </Corners>
      {lost && <LostNotice />}
    </>
  );
}

export function SkipMovement({ onSkip }: { onSkip(): void }) {
  const t = useWalkStrings();
  return (
    <div data-text-scale={100}>
      <Action supporter icon={SkipForward} className="px-6" onActivate={onSkip}>
        {t("space.try.skip")}
      </Action>
    </div>
  );
}
