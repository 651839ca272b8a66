import type { OpenRelease, Strings } from "@playpath/game-core";
import { stringsIn } from "@playpath/game-core/language";
import { languagesIn } from "../folder/release-check";
import { STAFF_LANGUAGE } from "../library";
import { stringsOf } from "./assembly";
import type { ConceptDocument, Lines } from "./document";
import { aboutWords, blocker } from "./finding";

/** Lines that were written for other English. `before` gives that for one that this draft has not touched. */
export function staleTranslations(
  group: string,
  lines: Lines | undefined,
  english: Strings,
  before: (key: string, text: string) => string | undefined = () => undefined,
) {
  const stale = Object.entries(english).filter(([key, now]) => {
    const line = lines?.[key];
    return !!line?.text && (line.english ?? before(key, line.text) ?? now) !== now;
  });
  return aboutWords(
    blocker("stale_translation"),
    group,
    stale.map(([key]) => key),
  );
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
  const reworded = Object.entries(lines).filter(
    ([key, { text, english }]) => text && text !== released[key] && text !== english,
  );
  return aboutWords(
    blocker("reworded_concept"),
    concept.key,
    reworded.map(([key]) => key),
  );
}
