import type { Strings } from "@playpath/game-core";
import { type SetSettings, type SetTherapy, setTherapy } from "@playpath/game-core/set";
import { CoverArt } from "@/kits/cards/board/cover-art";
import type { Cover, Playable, ReleaseReader } from "@/shared/play/playable";
import { localeIn } from "@/shared/speech/locale";
import english from "../../../../../content/locales/en/set.json";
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

async function coverOf(
  settings: SetSettings,
  reader: ReleaseReader,
  language: string,
): Promise<Cover> {
  const strings: Strings = localeIn(await reader.open("locale", language)).strings;
  return {
    art: <CoverArt appearance={settings.appearance} />,
    caption: strings["set.therapy.caption"] ?? "",
  };
}
