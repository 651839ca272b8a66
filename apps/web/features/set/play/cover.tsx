import type { Strings } from "@playpath/game-core";
import type { SetSettings } from "@playpath/game-core/set";
import { localeIn } from "@/features/play/content/locale";
import type { Shelf } from "@/features/play/content/shelf";
import type { Cover } from "@/features/play/playable";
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
