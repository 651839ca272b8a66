import type { Strings } from "@playpath/game-core";
import type { SetSettings } from "@playpath/game-core/set";
import type { Shelf } from "@/learner/content/shelf";
import type { Cover } from "@/shared/play/playable";
import { localeIn } from "@/shared/speech/locale";
import { CoverArt } from "./cover-art";

export async function coverOf(
  settings: SetSettings,
  shelf: Shelf,
  language: string,
): Promise<Cover> {
  const strings: Strings = localeIn(await shelf.open("locale", language)).strings;
  return {
    art: <CoverArt appearance={settings.appearance} />,
    caption: strings["set.therapy.caption"] ?? "",
  };
}
