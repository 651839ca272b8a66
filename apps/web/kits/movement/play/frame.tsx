import type { CommonInput } from "@playpath/game-core";
import type { PauseCause } from "@playpath/game-core/movement";
import { ArrowLeftRight, Pause, Play, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Action } from "@/shared/access/action";
import { createRepeatGuard } from "@/shared/access/repeat-guard";
import { type Page, packing } from "@/shared/fit/page";
import { Stop } from "@/shared/play/buttons";
import { Paused } from "@/shared/play/paused";
import { SettingsButton } from "@/shared/play/settings-button";
import { usePage } from "@/shared/play/viewport";
import { SetUpPicture, type SetUpScene } from "../art/set-up-pictures";
import { Sheet } from "../parts/sheet";
import { useMovementStrings, useSpoken } from "../parts/strings";
import type { TrackerProblem } from "../tracking/use-tracker";
import styles from "./frame.module.css";

interface FrameProps {
  paused: boolean;
  /** What the supporter needs at the moment, between the controls. */
  aid: ReactNode;
  children: ReactNode;
  onPause(): void;
  onCarryOn(): void;
  onStop(): void;
  onIncident(): void;
}

function shapeOf({ width, height, tight }: Page) {
  if (tight && width > height) return "low";
  return width < 736 ? "narrow" : "wide";
}

/** What surrounds every screen of the game: the controls that never move. */
export function Frame({ paused, aid, children, ...on }: FrameProps) {
  const t = useMovementStrings();
  const page = usePage();
  // Stop passes the shared guard, but a tremor on it must not also skip the dizziness question.
  const [admits] = useState(createRepeatGuard);
  const stop = () => admits(performance.now()) && on.onStop();
  return (
    <main {...packing(page)} data-shape={shapeOf(page)} className={`game-frame ${styles.frame}`}>
      <div className={styles.scene}>{children}</div>
      <Action
        supporter
        data-direct-touch
        shape="fitted"
        data-text-scale={100}
        icon={TriangleAlert}
        className={styles.incident}
        onActivate={on.onIncident}
      >
        {t("space.incident.open")}
      </Action>
      <div className={styles.aid}>{aid}</div>
      <Action
        icon={paused ? Play : Pause}
        shape="fitted"
        className={styles.pause}
        onActivate={paused ? on.onCarryOn : on.onPause}
      >
        {t(paused ? "game.resume" : "game.pause")}
      </Action>
      <Stop shape="fitted" className={styles.stop} onActivate={stop} />
    </main>
  );
}

const SCENES: Record<PauseCause, SetUpScene> = {
  asked: "sit_and_rest",
  away: "out_of_picture",
  still: "stand_still",
};

interface PauseSheetProps {
  cause: PauseCause | null;
  problem: TrackerProblem | null;
  send(input: CommonInput): void;
  onCarryOn(): void;
  /** Only once there is an input to change. */
  onChangeInput: (() => void) | undefined;
}

export function PauseSheet({ cause, problem, send, onCarryOn, onChangeInput }: PauseSheetProps) {
  const t = useMovementStrings();
  const why = t(problem ? `space.camera.${problem}.title` : `space.pause.${cause ?? "asked"}`);
  useSpoken(why);
  return (
    <Sheet className="grid grid-cols-1 items-center gap-x-10 gap-y-apart md:not-enlarged:grid-cols-[2fr_3fr]">
      <div
        role="status"
        className="flex items-center justify-center gap-4 md:not-enlarged:flex-col md:not-enlarged:self-end md:not-enlarged:text-center"
      >
        <SetUpPicture
          scene={problem ? "camera_blocked" : SCENES[cause ?? "asked"]}
          className="w-24 shrink-0 tight:hidden max-sm:enlarged:hidden md:not-enlarged:w-64"
        />
        <div className="min-w-0">
          <p className="text-balance font-semibold text-lg sm:not-enlarged:text-2xl">{why}</p>
          {problem && <p className="text-muted">{t(`space.camera.${problem}.body`)}</p>}
        </div>
      </div>
      <div className="md:not-enlarged:row-span-2">
        <Paused send={(input) => (input.type === "resume" ? onCarryOn() : send(input))} />
      </div>
      <div className="flex flex-wrap justify-center gap-apart self-start *:max-w-sm *:grow *:basis-32 enlarged:*:basis-64">
        {onChangeInput && (
          <Action icon={ArrowLeftRight} onActivate={onChangeInput}>
            {t("space.input.change")}
          </Action>
        )}
        <SettingsButton />
      </div>
    </Sheet>
  );
}
