import { spaceWalking } from "@playpath/game-core/space-walking";
import { movementPlayable } from "@/kits/movement/play/playable";
import english from "../../../../../content/locales/en/space-walking.json";
import { SpaceWalkingCover } from "../art/cover";
import { RoundReport } from "./round-report";
import { walkScene } from "./scene";

export const playableSpaceWalking = movementPlayable({
  rules: spaceWalking,
  strings: english,
  art: <SpaceWalkingCover className="size-full" />,
  scene: walkScene,
  Report: RoundReport,
});
