import type { ConceptContent } from "@playpath/game-core/language";

/** The address of each recording, by its words, so that the same words always sound the same. */
export const recordedWords = (
  { strings, recordings = {} }: ConceptContent,
  addresses: ReadonlyMap<string, string>,
) =>
  new Map(
    Object.entries(recordings).flatMap(([key, sha256]) => {
      const [words, address] = [strings[key], addresses.get(sha256)];
      return words && address ? [[words, address] as const] : [];
    }),
  );
