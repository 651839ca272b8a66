import type { Learner } from "@playpath/db";

/**
 * Its words, without case or accents. Any script but Latin is matched within words too, because it
 * may join a prefix to a name or use no spaces.
 */
const wordsOf = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[\p{sc=Latin}\d]+|[\p{L}\p{N}]/gu)
    ?.join(" ") ?? "";

/** Whether the text holds the learner's reference, or any part of their name but an initial. */
export function mentions(text: string, { firstName, lastName, reference }: Learner): boolean {
  const names = `${firstName} ${lastName}`.split(/[\s\p{Pd}]+/u);
  return [...names, reference ?? ""]
    .map(wordsOf)
    .filter((words) => !/^[a-z]?$/.test(words))
    .some((words) => ` ${wordsOf(text)} `.includes(` ${words} `));
}
