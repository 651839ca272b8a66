import { setImmediate } from "node:timers/promises";

/** Arabic-Indic and Persian digits as 0 to 9. */
export const westernDigits = (text: string) =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Text as it is compared: words in lower case, without accents, punctuation or Arabic's variants. */
export const fold = (text: string) =>
  westernDigits(text.normalize("NFKD"))
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u065f]|[ـ'’]/g, "")
    .replace(/ة/g, "ه")
    .replace(/ى/g, "ي")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** A cell's value, short enough for a message. */
export const quoted = (value: string) =>
  `“${value.replace(/\p{Cc}/gu, "�").slice(0, 60)}${value.length > 60 ? "…" : ""}”`;

const ROWS_IN_A_TURN = 500;

/** Goes through a roster's rows, letting other requests in between every few milliseconds' work. */
export async function inTurns<Row>(rows: readonly Row[], visit: (row: Row) => void): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_IN_A_TURN) {
    if (rows.length > ROWS_IN_A_TURN) await setImmediate();
    rows.slice(at, at + ROWS_IN_A_TURN).forEach(visit);
  }
}

export interface Name {
  readonly firstName: string;
  readonly lastName: string;
}

/** Words with which a last name begins. */
const PARTICLE =
  /^(van|von|de|del|della|der|den|di|da|das|dos|du|la|le|al|el|bin|bint|ibn|abu|st\.?|بن|بنت|آل|أبو|ابو|عبد)$/i;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** Longer than initials, such as AJ. */
const isInCapitals = (word: string) => /^\p{Lu}[\p{Lu}'-]{2,}$/u.test(word);

const parts = (first: readonly string[], last: readonly string[]): Name => ({
  firstName: first.join(" "),
  lastName: last.join(" "),
});

/** "Amara Okafor", "Okafor, Amara" or "OKAFOR Amara". */
export function splitName(whole: string, lastComesFirst: boolean): Name {
  const pieces = whole.split(/[,،]/).flatMap((piece) => piece.trim() || []);
  const suffixes = pieces.slice(1).filter((piece) => SUFFIX.test(piece));
  const [before = "", ...after] = pieces.filter((piece) => !suffixes.includes(piece));
  if (after.length > 0) return parts(after, [before, ...suffixes]);

  const words = [...before.split(" "), ...suffixes];
  const capitals = words.findIndex((word) => !isInCapitals(word));
  if (capitals > 0 && /\p{Ll}/u.test(words[capitals] ?? "")) {
    return parts(words.slice(capitals), words.slice(0, capitals));
  }
  if (lastComesFirst) return parts(words.slice(-1), words.slice(0, -1));

  // عبد is half of a name, so the word after it never begins the last name.
  const earliest = words[0] === "عبد" ? 2 : 1;
  const lastWord = words.findLastIndex((word) => !SUFFIX.test(word));
  const start = words.findIndex(
    (word, at) => at >= earliest && (at >= lastWord || PARTICLE.test(word)),
  );
  return start < 0 ? parts(words, []) : parts(words.slice(0, start), words.slice(start));
}

export function nameProblem(name: string, what: string): string | undefined {
  if (name.length > 100) return `The ${what} ${quoted(name)} is longer than 100 characters.`;
  if (!/\p{L}/u.test(name) || /\d+[-/.]\d+[-/.]\d+/.test(name)) {
    return `${quoted(name)} is not a ${what}. Check that the row's cells are in the right columns.`;
  }
  return undefined;
}

const MOST_SPELLINGS = 12;

/** Enough words of these names to show each letter beyond ASCII, as an encoding has read it. */
export function spellingsIn(names: readonly Name[]): string[] {
  const shown: string[] = [];
  for (const word of names.flatMap(({ firstName, lastName }) => [firstName, lastName])) {
    const isNew = (letter: string) => !shown.some((one) => one.includes(letter));
    if (word.match(/\P{ASCII}/gu)?.some(isNew) && shown.push(word) === MOST_SPELLINGS) break;
  }
  return shown.map((word) => word.slice(0, 100));
}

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
