import { fold } from "./cells";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const NAMED_IN = ["en", "fr", "de", "pt", "it", "nl", "es", "ar"];
const OTHER_NAMES = {
  castellano: "es",
  castilian: "es",
  عربي: "ar",
  انجليزي: "en",
  اسباني: "es",
  farsi: "fa",
  mandarin: "zh",
  cantonese: "yue",
  tagalog: "fil",
};

const namer = (language: string) =>
  new Intl.DisplayNames([language], { type: "language", fallback: "none" });

let byName: Map<string, string> | undefined;

/** Each language by its own name, and by its names in `NAMED_IN`. */
function languagesByName(): Map<string, string> {
  if (byName) return byName;
  byName = new Map(Object.entries(OTHER_NAMES));
  const namers = NAMED_IN.map(namer);
  for (const code of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    if (!namers[0]?.of(code)) continue;
    for (const one of [...namers, namer(code)]) {
      byName.set(fold(one.of(code) ?? code), new Intl.Locale(code).baseName);
    }
  }
  return byName;
}

function asTag(text: string): string | undefined {
  try {
    const { baseName, language } = new Intl.Locale(text);
    return namer("en").of(language) ? baseName : undefined;
  } catch {
    return undefined;
  }
}

/** The language tag for "en", "EN_gb", "eng", "English (UK)", "Inglés" or "العربية". */
export function readLanguage(cell: string): string | undefined {
  const names = languagesByName();
  const words = fold(cell.replace(/\(.*\)/, "")).replace(/^اللغه /, "");
  const exact = names.get(words) ?? names.get(`ال${words}`);
  if (exact) return exact;
  // "British English" and "es - Spanish" name one language; "English/Spanish" and "en, es" do not.
  if (/[,;/&+]/.test(cell) || /\bsign\b/.test(words)) return undefined;
  const named = new Set(words.split(" ").flatMap((word) => names.get(word) ?? []));
  if (named.size > 0) return named.size === 1 ? [...named][0] : undefined;
  return asTag(words.replaceAll(" ", "-"));
}

export const languageName = (tag: string) => namer("en").of(tag) ?? tag;

/** The same tag, else the language without its region, else another region's. */
export function closestLanguage(tag: string, installed: readonly string[]): string | undefined {
  const base = (one: string) => one.split("-")[0];
  return (
    installed.find((one) => one === tag) ??
    installed.find((one) => one === base(tag)) ??
    installed.find((one) => base(one) === base(tag))
  );
}
