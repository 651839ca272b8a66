import type { CommonInput } from "@playpath/game-core";
import type { PauseCause } from "@playpath/game-core/movement";
import { ArrowLeftRight } from "lucide-react";
import type { TrackerProblem } from "@/kits/movement/tracking/use-tracker";
import { SettingsButton } from "@/learner/settings/settings-button";
import { Action } from "@/shared/play/action";
import { Paused } from "@/shared/play/paused";
import { SetUpPicture, type SetUpScene } from "../art/set-up-pictures";
import { Sheet } from "./sheet";
import { useSpoken, useWalkStrings } from "./strings";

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
  const t = useWalkStrings();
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
