import { isDocument, type OpenRelease } from "@playpath/game-core";
import { findActivity } from "@playpath/game-core/schemas";
import { findingIn } from "../content/releases";

export interface Playing {
  readonly activity: string;
  readonly language: string;
  readonly settings: unknown;
}

/** What it takes to draw a learner's screen from these releases. Null if they are not enough. */
export function contentInPlay(playing: Playing, releases: readonly OpenRelease[]) {
  const { language } = playing;
  const find = findingIn(releases);
  const contract = findActivity(playing.activity);
  const settings = contract?.settings.safeParse(playing.settings).data;
  const loaded = settings ? contract?.rules.loadContent({ settings, language, find }) : undefined;
  const locale = find("locale", language);
  if (!loaded?.ok || !locale) return null;
  const pictures = releases
    .flatMap(({ files }) => Object.entries(files))
    .flatMap(([path, sha256]) => (isDocument(path) ? [] : sha256));
  return { content: loaded.value.content as object | null, locale, pictures };
}
