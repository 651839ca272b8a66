import { quoted } from "./cells";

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
