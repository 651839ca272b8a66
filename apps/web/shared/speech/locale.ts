import type { OpenRelease, Strings } from "@playpath/game-core";
import english from "../../../../content/locales/en/strings.json";

export type StringKey = keyof typeof english;

export interface Locale {
  readonly language: string;
  readonly strings: Readonly<Record<StringKey, string>>;
}

/** Serves until a locale release is on the device. */
export const BUNDLED_LOCALE: Locale = { language: "en", strings: english };

export const directionOf = ({ strings }: Locale) =>
  strings["locale.direction"] === "rtl" ? "rtl" : "ltr";

/**
 * The shell's strings with those of every activity. A release may be older than the app, so what it
 * lacks comes from `standIns`, or else is in English.
 */
export const localeIn = (release: OpenRelease, standIns?: Strings): Locale => ({
  language: release.key,
  strings: Object.assign({}, english, standIns, ...Object.values(release.documents)),
});
