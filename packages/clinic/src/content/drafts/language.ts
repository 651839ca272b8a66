import {
  conceptStringsFile,
  isDocument,
  LOCALE_FILE,
  type OpenRelease,
  recordingsIn,
  type Strings,
} from "@playpath/game-core";
import {
  briefIn,
  conceptStringKeys,
  FIRST_TEMPLATE,
  stringsIn,
} from "@playpath/game-core/language";
import { STAFF_LANGUAGE, untranslatedKeys } from "../folder/release-check";
import { findingIn, tryGame } from "../releases";
import { type LanguageDocument, type Lines, placeholderFaults } from "./document";
import {
  aboutWords,
  advice,
  blocker,
  type Finding,
  keysWhere,
  rewordedConcept,
  staleRecordings,
  staleTranslations,
} from "./findings";
import type { Library } from "./library";
import { type Assembled, assemble, linesOf, recordingsOf, stringsOf } from "./library";

export const DIRECTION_KEY = "locale.direction";
const SOURCE_KEY = "locale.source";

export const directionOf = (locale: OpenRelease | undefined) =>
  locale && stringsIn(locale, locale.key)[DIRECTION_KEY] === "rtl"
    ? ("rtl" as const)
    : ("ltr" as const);

/** Every learner sees these. Any other file is one activity's. */
export const ESSENTIAL_FILES = [LOCALE_FILE, "live.json"];

/** Strings that are released together or not at all: a locale's file, or a concept's. */
interface Part {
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
export function partsOf(language: string, { english, concepts, findLatest }: Library): Part[] {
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

/** A language as the releases hold it: its locale, and its strings in every concept. */
export function languageDocumentOf(language: string, library: Library): LanguageDocument {
  const locale = library.findLatest("locale", language);
  const about = locale ? stringsIn(locale, language) : {};
  const files = locale
    ? Object.keys(locale.documents).map((path) => [
        path,
        linesOf(locale, language, wordsInFile(locale, path)),
      ])
    : [];
  const concepts = library.concepts
    .filter((concept) => concept.files[conceptStringsFile(language)])
    .map((concept) => [concept.key, linesOf(concept, language, stringsIn(concept, language))]);
  return {
    kind: "locale",
    direction: directionOf(locale),
    source: about[SOURCE_KEY] ?? "",
    words: Object.fromEntries([...files, ...concepts]),
  };
}

/** The locale with these of its files, and a release of each of these concepts. */
export function assembleLanguage(
  language: string,
  { direction, source, words }: LanguageDocument,
  parts: readonly Part[],
  library: Library,
): Assembled[] {
  const paths = parts.filter(({ kind }) => kind === "file").map(({ group }) => group);
  const about = { [DIRECTION_KEY]: direction, ...(source && { [SOURCE_KEY]: source }) };
  const locale = assemble(
    { kind: "locale", key: language },
    Object.fromEntries(
      paths.map((path) => [
        path,
        { ...(path === LOCALE_FILE && about), ...stringsOf(words[path]) },
      ]),
    ),
    Object.assign({}, ...paths.map((path) => recordingsOf(words[path], language))),
    library.findLatest("locale", language),
  );

  const concepts = library.concepts
    .filter(({ key }) => parts.some(({ group }) => group === key))
    .map((concept) => {
      const lines = words[concept.key];
      const replaced = recordingsIn(concept, language).map(({ path }) => path);
      const kept = Object.entries(concept.files).filter(
        ([path]) => !isDocument(path) && !replaced.includes(path),
      );
      return assemble(
        { kind: "concept", key: concept.key },
        { ...concept.documents, [conceptStringsFile(language)]: stringsOf(lines) },
        { ...Object.fromEntries(kept), ...recordingsOf(lines, language) },
        concept,
      );
    });
  return [locale, ...concepts];
}

const missingFrom = (part: Part, lines: Lines | undefined) =>
  untranslatedKeys(part.english, stringsOf(lines));

/** A part that is unfinished waits in the draft, and holds nothing else back. */
export const isReleasable = (part: Part, { words }: LanguageDocument) =>
  part.required || missingFrom(part, words[part.group]).length === 0;

function partFindings(part: Part, document: LanguageDocument): Finding[] {
  const { group, english } = part;
  const lines = document.words[group];
  const missing = missingFrom(part, lines);
  if (!isReleasable(part, document)) {
    const worthSaying = part.kind === "file" || missing.length < Object.keys(english).length;
    return worthSaying ? aboutWords(advice("part_left_out"), group, missing) : [];
  }
  const faulty = keysWhere(english, (text, key) =>
    placeholderFaults(text, lines?.[key]?.text ?? ""),
  );
  return [
    ...aboutWords(blocker("no_words"), group, missing),
    ...aboutWords(blocker("placeholders"), group, faulty),
    ...staleRecordings(group, lines),
  ];
}

/** A concept plays in a language only once every concept that its games show is translated too. */
function conceptFindings(language: string, releases: readonly OpenRelease[], library: Library) {
  const find = findingIn(releases, library.find);
  const translated = releases.filter(({ kind }) => kind === "concept");
  const [first] = library.concepts;
  if (first && translated.length === 0) {
    return [advice("no_concept_playable", { field: { section: "words", group: first.key } })];
  }
  const awaited = translated.flatMap(({ key }) => {
    const loaded = tryGame(find, key, FIRST_TEMPLATE.name, language);
    return loaded.ok ? [] : loaded.problem.map(({ release }) => release);
  });
  const concepts = [...new Set(awaited)].filter(
    (key) => library.find("concept", key) && translated.every((one) => one.key !== key),
  );
  return concepts.slice(0, 1).map((group) =>
    advice("untranslated_companions", {
      field: { section: "words", group },
      concepts,
      detail: language,
    }),
  );
}

export const languageChecklist = (
  language: string,
  document: LanguageDocument,
  { parts, releases }: { parts: readonly Part[]; releases: readonly OpenRelease[] },
  library: Library,
): Finding[] => [
  ...parts.flatMap((part) => partFindings(part, document)),
  ...(language === STAFF_LANGUAGE
    ? library.concepts.flatMap((concept) => rewordedConcept(concept, document.words[concept.key]))
    : parts
        .filter((part) => isReleasable(part, document))
        .flatMap(({ group, english }) => staleTranslations(group, document.words[group], english))),
  ...conceptFindings(language, releases, library),
];
