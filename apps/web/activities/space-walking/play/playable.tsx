import { type SpaceWalking, spaceWalking } from "@playpath/game-core/space-walking";
import { stockTracker } from "@/kits/movement/tracking/stock";
import type { Playable } from "@/shared/play/playable";
import english from "../../../../../content/locales/en/space-walking.json";
import { SpaceWalkingCover } from "../art/cover";
import { WalkEnding } from "./ending";
import { Rest } from "./rest";
import { WalkScreen } from "./screen";

export const playableSpaceWalking: Playable<SpaceWalking> = {
  rules: spaceWalking,
  strings: english,
  cover: async () => ({ art: <SpaceWalkingCover className="size-full" />, caption: "" }),
  begin: () => ({ type: "begin" }),
  Screen: WalkScreen,
  interruption: ({ phase, reporting, askingAdult }) => {
    if (reporting) return null;
    if (askingAdult) return "asking_adult";
    return phase === "paused" || phase === "rating_after" ? phase : null;
  },
  openReport: { type: "incident_opened" },
  Ending: WalkEnding,
  Held: ({ settings, back }) => <Rest settings={settings} way={back} />,
  offlineDays: ({ offlineDays }) => offlineDays,
  stock: stockTracker,
};
