import { LOCALE_FILE, type OpenRelease, type Strings } from "@playpath/game-core";
import english from "../../../../../content/locales/en/strings.json";
import { Problem } from "../problem";

export type StringKey = keyof typeof english;

export interface Locale {
  readonly language: string;
  readonly strings: Readonly<Record<StringKey, string>>;
}

/** Serves only until a locale release is on the device. */
export const BUNDLED_LOCALE: Locale = { language: "en", strings: english };

export const directionOf = ({ strings }: Locale) =>
  strings["locale.direction"] === "rtl" ? "rtl" : "ltr";

export function localeIn(release: OpenRelease): Locale {
  const strings = (release.documents[LOCALE_FILE] ?? {}) as Strings;
  const missing = Object.keys(english).find((key) => !strings[key]);
  if (missing) throw new Problem("content", `${release.key} lacks the string ${missing}`);
  return { language: release.key, strings: strings as Locale["strings"] };
}
