import type { OpenRelease, Strings } from "@playpath/game-core";
import { stringsIn } from "@playpath/game-core/language";
import { languagesIn, STAFF_LANGUAGE } from "../folder/release-check";
import type { ConceptDocument, Lines } from "./document";
import { stringsOf } from "./library";

export type FindingCode =
  | "no_picture"
  | "repeated_picture"
  | "picture_twice"
  | "others_picture"
  | "no_words"
  | "placeholders"
  | "no_category"
  | "no_licence"
  | "no_distractors"
  | "no_alternatives"
  | "too_few_distractors"
  | "no_foils"
  | "lost_companion"
  | "breaks_other"
  | "untranslated_companions"
  | "language_left_out"
  | "part_left_out"
  | "no_concept_playable"
  | "stale_recording"
  | "stale_translation"
  | "reworded_concept"
  | "borrowed_scene"
  | "unchecked_scene"
  | "mixed_styles"
  | "licence_unchanged"
  | "outdated"
  | "unchanged"
  | "invalid";

/** Where in a draft something is put right. */
export type DraftField =
  | { readonly section: "words"; readonly group: string; readonly key?: string }
  | { readonly section: "pictures" | "routine" | "distractors" | "details"; readonly key?: string };

/** A line of the checklist. One that does not block a release is advice. */
export interface Finding {
  readonly code: FindingCode;
  readonly blocks: boolean;
  readonly field?: DraftField;
  readonly count?: number;
  /** The keys of the strings that it is about. */
  readonly keys?: readonly string[];
  /** The keys of the concepts that it is about. */
  readonly concepts?: readonly string[];
  readonly detail?: string;
}

type Particulars = Omit<Finding, "code" | "blocks">;

const finding =
  (blocks: boolean) =>
  (code: FindingCode, more?: Particulars): Finding => ({ code, blocks, ...more });

export const blocker = finding(true);
export const advice = finding(false);

/** The keys of the entries that pass a test. */
export const keysWhere = <T>(
  record: Readonly<Record<string, T>>,
  test: (value: T, key: string) => unknown,
) => Object.entries(record).flatMap(([key, value]) => (test(value, key) ? [key] : []));

/** One line for all of these strings, which leads to the first of them. */
export const aboutWords = (finding: Finding, group: string, keys: readonly string[]): Finding[] =>
  keys.length > 0
    ? [{ ...finding, field: { section: "words", group, key: keys[0] }, count: keys.length, keys }]
    : [];

/** A learner must not read one thing and hear another. */
export const staleRecordings = (group: string, lines: Lines = {}) =>
  aboutWords(
    blocker("stale_recording"),
    group,
    keysWhere(lines, ({ text, recording }) => text && recording && recording.of !== text),
  );

/** Lines that were written for other English. `before` gives that for one that this draft has not touched. */
export function staleTranslations(
  group: string,
  lines: Lines | undefined,
  english: Strings,
  before: (key: string, text: string) => string | undefined = () => undefined,
) {
  const stale = keysWhere(english, (now, key) => {
    const line = lines?.[key];
    return !!line?.text && (line.english ?? before(key, line.text) ?? now) !== now;
  });
  return aboutWords(blocker("stale_translation"), group, stale);
}

const translationsOf = (concept: OpenRelease) =>
  languagesIn(concept).filter((language) => language !== STAFF_LANGUAGE);

/** The translations that a change to a concept's English has left behind. */
export const staleInConcept = ({ words }: ConceptDocument, from: OpenRelease | undefined) =>
  Object.keys(words)
    .filter((language) => language !== STAFF_LANGUAGE)
    .flatMap((language) =>
      staleTranslations(language, words[language], stringsOf(words[STAFF_LANGUAGE]), (key, text) =>
        from && stringsIn(from, language)[key] === text
          ? stringsIn(from, STAFF_LANGUAGE)[key]
          : undefined,
      ),
    );

/** A draft of English itself can reword a concept, but does not hold its translations. */
export function rewordedConcept(concept: OpenRelease, lines: Lines = {}) {
  if (translationsOf(concept).length === 0) return [];
  const released = stringsIn(concept, STAFF_LANGUAGE);
  const reworded = keysWhere(
    lines,
    ({ text, english }, key) => text && text !== released[key] && text !== english,
  );
  return aboutWords(blocker("reworded_concept"), concept.key, reworded);
}
