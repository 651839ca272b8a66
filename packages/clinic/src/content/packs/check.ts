import { conceptStringsFile, isDocument, type OpenRelease } from "@playpath/game-core";
import { briefIn } from "@playpath/game-core/language";
import { conceptDocumentOf } from "../drafts/concept";
import { dealingFindings, picturesUsedTwice, repeatedPictures } from "../drafts/concept-checklist";
import { placeholderFaults } from "../drafts/document";
import { type Finding, type FindingCode, staleInConcept } from "../drafts/findings";
import { isReserved } from "../drafts/inputs";
import { ESSENTIAL_FILES, wordsInFile } from "../drafts/language";
import type { Library } from "../drafts/library";
import { looseEnds, STAFF_LANGUAGE } from "../folder/release-check";
import { conceptLabel } from "../releases";
import { type Candidate, notesOf } from "./read-pack";

function inWords({ code, concepts = [], detail }: Finding): string {
  const others = concepts.join(", ");
  const words: Partial<Record<FindingCode, string>> = {
    repeated_picture: "its unfamiliar picture is used elsewhere, or was in an earlier release",
    picture_twice: "has one picture in two places",
    too_few_distractors: "has too few unrelated distractors to deal four cards",
    no_foils: "has no distractor with a foil, so its probe cannot be dealt",
    lost_companion: `shows ${others}, which neither the pack nor the library has`,
    breaks_other: `would leave ${others} unplayable`,
  };
  return words[code] ?? `cannot be played: ${detail}`;
}

/** The studio's checks. A new concept may wait for distractors that come in another pack. */
function playFaults(concept: OpenRelease, pack: readonly OpenRelease[], library: Library) {
  const isNew = !library.find("concept", concept.key);
  const document = conceptDocumentOf(concept);
  const faults = [
    ...repeatedPictures(concept.key, document, library),
    ...picturesUsedTwice(document),
    ...dealingFindings(concept, library, pack),
  ]
    .filter(({ code }) => !(isNew && code === "lost_companion"))
    .map((finding) => `${concept.key}: ${inWords(finding)}`);
  return [...new Set(faults)];
}

/** What importing one concept or language would do. */
type Effect = "new" | "update" | "earlier" | "unchanged";

const IN_USE = "which the clinic's own release has, and learners may be playing";

/** A new release may not take away a language, an activity's words or a game. */
function losses(release: OpenRelease, newest: OpenRelease | undefined): string[] {
  if (!newest) return [];
  const files = Object.keys(newest.files).filter(
    (path) => isDocument(path) && !release.files[path],
  );
  const templatesOf = (one: OpenRelease) =>
    one.kind === "concept" ? briefIn(one).games.map(({ template }) => template) : [];
  const games = templatesOf(newest).filter((one) => !templatesOf(release).includes(one));
  return [
    ...files.map((path) => `${release.key}: lacks ${path}, ${IN_USE}`),
    ...games.map((template) => `${release.key}: lacks the ${template} game, ${IN_USE}`),
  ];
}

function translationFaults(locale: OpenRelease, english: OpenRelease | undefined): string[] {
  return [...new Set([...ESSENTIAL_FILES, ...Object.keys(locale.documents)])].flatMap((path) => {
    const about = `${locale.key}/${path}`;
    if (!locale.files[path]) return [`${about}: is missing`];
    const words = wordsInFile(locale, path);
    return Object.entries(wordsInFile(english, path)).flatMap(([key, source]) => {
      const text = words[key];
      if (!text) return [`${about}: the string ${key} is missing`];
      return placeholderFaults(source, text)
        ? [`${about}: the string ${key} must have the placeholders of “${source}”`]
        : [];
    });
  });
}

function conceptFaults({ key, files }: OpenRelease): string[] {
  const english = conceptStringsFile(STAFF_LANGUAGE);
  return [
    ...(isReserved(key) ? [`${key}: cannot be a concept's key`] : []),
    ...(files[english] ? [] : [`${key}/${english}: is missing. Staff pages need it`]),
  ];
}

function conceptNotes(concept: OpenRelease, pack: readonly Candidate[], library: Library) {
  const { companions, untranslated } = looseEnds(concept, [
    ...library.all,
    ...pack.filter((one) => one.release),
  ]);
  const stale = staleInConcept(conceptDocumentOf(concept), library.find("concept", concept.key));
  const staleIn = stale.flatMap(({ field }) => (field?.section === "words" ? field.group : []));
  return notesOf({ companions, untranslated, stale_translations: staleIn });
}

/** Sets a concept or language of a pack against the rest of the pack and the clinic's newest releases. */
export function checkEntry(candidate: Candidate, pack: readonly Candidate[], library: Library) {
  const { kind, key, dir, release, problems, notes } = candidate;
  const name = { id: `${kind}/${key}`, kind, key, dir };
  const namesake = pack.find((one) => one !== candidate && one.kind === kind && one.key === key);
  if (!release || namesake) {
    const twice = namesake ? [`${key}: is in both “${dir}” and “${namesake.dir}”. Keep one`] : [];
    return {
      ...name,
      label: key,
      checksum: null,
      effect: null,
      problems: [...twice, ...problems],
      notes: [],
    };
  }

  const history = library.catalogue.lineageOf(release)?.releases ?? [];
  const same = history.find(({ checksum }) => checksum === release.checksum);
  const replacing: Effect = same ? "earlier" : "update";
  const effect: Effect =
    history.length === 0 ? "new" : same === history[0] ? "unchanged" : replacing;
  const faults = [
    ...(kind === "concept"
      ? conceptFaults(release)
      : translationFaults(release, library.find("locale", STAFF_LANGUAGE))),
    ...losses(release, library.find(kind, key)),
  ];
  if (kind === "concept" && effect !== "unchanged" && faults.length === 0) {
    const sound = pack.flatMap((one) => one.release ?? []);
    faults.push(...playFaults(release, sound, library));
  }
  const withdrawn = `${key}: this very release was withdrawn. Reinstate it from its history instead`;
  return {
    ...name,
    label: kind === "concept" ? conceptLabel(release) : key,
    checksum: release.checksum,
    effect,
    problems: same?.withdrawn ? [withdrawn] : effect === "unchanged" ? [] : faults,
    notes: [...notes, ...(kind === "concept" ? conceptNotes(release, pack, library) : [])],
  };
}
