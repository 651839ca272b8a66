import {
  conceptStringsFile,
  LOCALE_FILE,
  type OpenRelease,
  type Strings,
} from "@playpath/game-core";
import { briefIn, conceptStringKeys, stringsIn } from "@playpath/game-core/language";
import { STAFF_LANGUAGE } from "../library";
import type { Workshop } from "./workshop";

export const DIRECTION_KEY = "locale.direction";
export const SOURCE_KEY = "locale.source";

/** Every learner sees these. Any other file is one activity's. */
export const ESSENTIAL_FILES = [LOCALE_FILE, "live.json"];

/** Strings that are released together or not at all: a locale's file, or a concept's. */
export interface Part {
  /** The file's path, or the concept's key. */
  readonly group: string;
  readonly kind: "file" | "concept";
  readonly english: Strings;
  /** Also true once it has been released, because learners may be playing with it. */
  readonly required: boolean;
}

export const wordsInFile = (locale: OpenRelease | undefined, path: string): Strings =>
  Object.fromEntries(
    Object.entries((locale?.documents[path] ?? {}) as Strings).filter(
      ([key]) => key !== DIRECTION_KEY && key !== SOURCE_KEY,
    ),
  );

/** All that there is to translate. */
export function partsOf(language: string, { english, concepts, findLatest }: Workshop): Part[] {
  const locale = findLatest("locale", language);
  const paths = new Set([...ESSENTIAL_FILES, ...Object.keys(english?.documents ?? {}).sort()]);
  return [
    ...[...paths].map((path) => ({
      group: path,
      kind: "file" as const,
      english: wordsInFile(english, path),
      required: ESSENTIAL_FILES.includes(path) || !!locale?.files[path],
    })),
    ...concepts.map((concept) => {
      const strings = stringsIn(concept, STAFF_LANGUAGE);
      const keys = conceptStringKeys(briefIn(concept));
      return {
        group: concept.key,
        kind: "concept" as const,
        english: Object.fromEntries(keys.map((key) => [key, strings[key] ?? key])),
        required: !!concept.files[conceptStringsFile(language)],
      };
    }),
  ];
}
