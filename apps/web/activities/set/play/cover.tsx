import type { Strings } from "@playpath/game-core";
import type { SetSettings } from "@playpath/game-core/set";
import { CoverArt } from "@/kits/cards/board/cover-art";
import type { Cover, ReleaseReader } from "@/shared/play/playable";
import { localeIn } from "@/shared/speech/locale";

export async function coverOf(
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
