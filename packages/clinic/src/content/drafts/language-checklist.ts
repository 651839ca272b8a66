import type { OpenRelease } from "@playpath/game-core";
import { untranslatedKeys } from "../folder/translation";
import { STAFF_LANGUAGE } from "../library";
import { stringsOf } from "./assembly";
import type { LanguageDocument, Lines } from "./document";
import { aboutWords, advice, blocker, type Finding, staleRecordings } from "./finding";
import type { Part } from "./language-parts";
import { placeholderFaults } from "./placeholders";
import { rewordedConcept, staleTranslations } from "./stale-translations";
import { findingFirst, tryGame, type Workshop } from "./workshop";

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
  const faulty = Object.entries(english)
    .filter(([key, text]) => placeholderFaults(text, lines?.[key]?.text ?? ""))
    .map(([key]) => key);
  return [
    ...aboutWords(blocker("no_words"), group, missing),
    ...aboutWords(blocker("placeholders"), group, faulty),
    ...staleRecordings(group, lines),
  ];
}

/** A concept plays in a language only once every concept that its games show is translated too. */
function conceptFindings(language: string, releases: readonly OpenRelease[], workshop: Workshop) {
  const find = findingFirst(releases, workshop.find);
  const translated = releases.filter(({ kind }) => kind === "concept");
  const [first] = workshop.concepts;
  if (first && translated.length === 0) {
    return [advice("no_concept_playable", { field: { section: "words", group: first.key } })];
  }
  const awaited = translated.flatMap(({ key }) => {
    const loaded = tryGame(find, key, "single_choice", language);
    return loaded.ok ? [] : loaded.problem.map(({ release }) => release);
  });
  const concepts = [...new Set(awaited)].filter(
    (key) => workshop.find("concept", key) && translated.every((one) => one.key !== key),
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
  workshop: Workshop,
): Finding[] => [
  ...parts.flatMap((part) => partFindings(part, document)),
  ...(language === STAFF_LANGUAGE
    ? workshop.concepts.flatMap((concept) => rewordedConcept(concept, document.words[concept.key]))
    : parts
        .filter((part) => isReleasable(part, document))
        .flatMap(({ group, english }) => staleTranslations(group, document.words[group], english))),
  ...conceptFindings(language, releases, workshop),
];
