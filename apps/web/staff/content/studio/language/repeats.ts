import type { DraftDocument } from "@playpath/clinic/inputs";
import type { Draft } from "../draft/autosave";
import { type LinePlace, lineAt } from "../draft/open-draft";

export type Part = Draft["parts"][number];

const textAt = ({ words }: DraftDocument, { group, stringKey }: LinePlace) =>
  words[group]?.[stringKey]?.text ?? "";

/**
 * Concepts repeat whole sentences, which need translating only once. An empty repeat follows the
 * line that is being typed, until it is worded on its own. No other words are ever replaced.
 */
export function fillingRepeats(parts: readonly Part[]) {
  const sentences = parts
    .filter(({ kind }) => kind === "concept")
    .flatMap(({ group, english }) =>
      Object.entries(english).map(([stringKey, text]) => ({ group, stringKey, english: text })),
    );
  const leaderOf = new Map<LinePlace, LinePlace>();

  return (document: DraftDocument, place: LinePlace, text: string): void => {
    const typed = sentences.find(
      (one) => one.group === place.group && one.stringKey === place.stringKey,
    );
    if (!typed) return;
    leaderOf.delete(typed);
    for (const repeat of sentences.filter(
      (one) => one !== typed && one.english === typed.english,
    )) {
      const follows =
        leaderOf.get(repeat) === typed && textAt(document, repeat) === textAt(document, typed);
      if (!follows && textAt(document, repeat) !== "") continue;
      leaderOf.set(repeat, typed);
      lineAt(document, repeat).text = text;
    }
  };
}
