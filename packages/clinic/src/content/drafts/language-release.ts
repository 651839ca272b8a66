import { conceptStringsFile, isDocument, LOCALE_FILE, recordingsIn } from "@playpath/game-core";
import { stringsIn } from "@playpath/game-core/language";
import { type Assembled, assemble, linesOf, recordingsOf, stringsOf } from "./assembly";
import type { LanguageDocument } from "./document";
import { DIRECTION_KEY, type Part, SOURCE_KEY, wordsInFile } from "./language-parts";
import type { Workshop } from "./workshop";

/** A language as the releases hold it: its locale, and its strings in every concept. */
export function languageDocumentOf(language: string, workshop: Workshop): LanguageDocument {
  const locale = workshop.findLatest("locale", language);
  const about = locale ? stringsIn(locale, language) : {};
  const files = locale
    ? Object.keys(locale.documents).map((path) => [
        path,
        linesOf(locale, language, wordsInFile(locale, path)),
      ])
    : [];
  const concepts = workshop.concepts
    .filter((concept) => concept.files[conceptStringsFile(language)])
    .map((concept) => [concept.key, linesOf(concept, language, stringsIn(concept, language))]);
  return {
    kind: "locale",
    direction: about[DIRECTION_KEY] === "rtl" ? "rtl" : "ltr",
    source: about[SOURCE_KEY] ?? "",
    words: Object.fromEntries([...files, ...concepts]),
  };
}

/** The locale with these of its files, and a release of each of these concepts. */
export function assembleLanguage(
  language: string,
  { direction, source, words }: LanguageDocument,
  parts: readonly Part[],
  workshop: Workshop,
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
    workshop.findLatest("locale", language),
  );

  const concepts = workshop.concepts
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
