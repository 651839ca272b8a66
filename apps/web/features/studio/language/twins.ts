import type { DraftDocument } from "@playpath/clinic/inputs";
import type { Draft } from "../draft/autosave";
import { type LinePlace, lineAt } from "../words/use-line";

export type Part = Draft["parts"][number];

/**
 * Concepts repeat whole sentences, which need translating only once. A twin follows while it is
 * empty or still the same, and stops once it has been worded on its own.
 */
export function followingTwins(parts: readonly Part[]) {
  const sentences = parts
    .filter(({ kind }) => kind === "concept")
    .flatMap(({ group, english }) =>
      Object.entries(english).map(([stringKey, text]) => ({ group, stringKey, english: text })),
    );
  const textAt = ({ words }: DraftDocument, { group, stringKey }: LinePlace) =>
    words[group]?.[stringKey]?.text ?? "";

  return (document: DraftDocument, place: LinePlace, text: string): void => {
    const at = sentences.findIndex(
      (one) => one.group === place.group && one.stringKey === place.stringKey,
    );
    const before = textAt(document, place);
    // Only later ones follow, so that a twin can be reworded without changing the first.
    for (const twin of sentences
      .slice(at + 1)
      .filter((one) => one.english === sentences[at]?.english)) {
      if (textAt(document, twin) === before) lineAt(document, twin).text = text;
    }
  };
}
