import type { OpenRelease, Strings } from "@playpath/game-core";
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

/** The shell's strings with those of every activity. `needed` are one activity's, in English. */
export function localeIn(release: OpenRelease, needed: Strings = {}): Locale {
  const strings: Strings = Object.assign({}, ...Object.values(release.documents));
  const missing = Object.keys({ ...english, ...needed }).find((key) => !strings[key]);
  if (missing) throw new Problem("content", `${release.key} lacks the string ${missing}`);
  return { language: release.key, strings: strings as Locale["strings"] };
}
