import { type SetTherapy, setTherapy } from "@playpath/game-core/set";
import type { Playable } from "@/shared/play/playable";
import english from "../../../../../content/locales/en/set.json";
import { coverOf } from "./cover";
import { fits } from "./fit";
import { SetScreen } from "./screen";

export const playableSet: Playable<SetTherapy> = {
  rules: setTherapy,
  strings: english,
  cover: coverOf,
  // The cards are their own symbols, so a learner with a symbol board presses them directly.
  begin: (mode) => ({ type: "begin", mode: mode === "aac" ? "touch" : mode }),
  Screen: SetScreen,
  interruption: ({ paused }) => (paused ? "paused" : null),
  fits,
};
