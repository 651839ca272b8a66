import { ArrowLeft, SkipForward } from "lucide-react";
import { SetUpPicture, type SetUpScene } from "@/activities/space-walking/art/set-up-pictures";
import { Sheet } from "@/activities/space-walking/play/sheet";
import { useSpoken, useWalkStrings } from "@/activities/space-walking/play/strings";
import { Ring } from "@/activities/space-walking/scene/ring";
import { Heading } from "@/shared/access/heading";
import { Action } from "@/shared/play/action";
import type { GameCamera } from "../input/use-camera";
import type { PlacingView } from "./calibration";
import { Mirror } from "./mirror";
import type { Advice } from "./placing";

const SCENES: Record<Advice | "loading", SetUpScene> = {
  loading: "camera",
  unseen: "out_of_picture",
  too_dark: "too_dark",
  too_near: "move_back",
  too_far: "come_closer",
  too_left: "move_to_middle",
  too_right: "move_to_middle",
  good: "stand_still",
};

interface FindPlaceProps {
  camera: GameCamera;
  placing: PlacingView | null;
  onBack(): void;
}

/** Light, distance and standing still, in type that can be read from two metres. */
export function FindPlace({ camera, placing, onBack }: FindPlaceProps) {
  const t = useWalkStrings();
  const advice = camera.status === "tracking" && placing ? placing.advice : "loading";
  const words = t(`space.place.${advice}`);
  useSpoken(words);
  const skippable = advice !== "loading" && advice !== "unseen" && advice !== "good";
  return (
    <Sheet className="flex flex-col gap-4 sm:gap-6">
      <div aria-live="polite">
        <Heading className="text-balance text-center font-bold text-[length:clamp(2rem,9vmin,5rem)] leading-tight">
          {words}
        </Heading>
      </div>
      <div className="grid grid-cols-2 items-center gap-6 md:not-enlarged:grid-cols-[1fr_1fr_auto]">
        <div className="relative">
          <SetUpPicture scene={SCENES[advice]} />
          {advice === "good" && placing && (
            <div className="absolute end-2 top-2 aspect-square w-1/3">
              <Ring fills total={1} remaining={1 - placing.stillness} className="size-full" />
            </div>
          )}
        </div>
        <Mirror stream={camera.stream} />
        <div className="col-span-2 flex gap-6 *:grow md:not-enlarged:col-span-1 md:not-enlarged:flex-col">
          <Action
            supporter
            icon={SkipForward}
            disabled={!skippable}
            className="aria-disabled:opacity-45"
            onActivate={camera.skip}
          >
            {t("space.skip")}
          </Action>
          <Action icon={ArrowLeft} onActivate={onBack}>
            {t("app.back")}
          </Action>
        </div>
      </div>
    </Sheet>
  );
}
