import type { Learner } from "@playpath/db";
import type { OpenRelease } from "@playpath/game-core";
import { stringKey, stringsIn } from "@playpath/game-core/concepts";
import type { BoardButton, BoardPage } from "./page";

/** Without case, punctuation or Arabic and Hebrew vowel points. Other accents tell words apart. */
const plain = (words: string) =>
  words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u0591-\u05c7\u0640\u064b-\u0652\u0670]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** A label that two concepts share matches neither. */
function conceptsByLabel(concepts: readonly OpenRelease[], languages: readonly string[]) {
  const byLabel = new Map<string, string | null>();
  for (const concept of concepts) {
    for (const language of languages) {
      const label = plain(stringsIn(concept, language)[stringKey.label(concept.key)] ?? "");
      const shared = byLabel.has(label) && byLabel.get(label) !== concept.key;
      if (label) byLabel.set(label, shared ? null : concept.key);
    }
  }
  return byLabel;
}

type Named = Pick<Learner, "firstName" | "lastName" | "language">;

/**
 * Says which concept each button answers for. It is worked out afresh each time, so that a concept
 * added since the import finds its button. Learner pages show no name, so a button that has the
 * learner's is hidden until a clinician says otherwise.
 */
export function matchButtons(
  pages: readonly BoardPage[],
  releases: readonly OpenRelease[],
  learner: Named,
) {
  const concepts = releases.filter(({ kind }) => kind === "concept");
  const names = [learner.firstName, learner.lastName].map(plain).filter(Boolean);
  const namesLearner = ({ label, speech }: BoardButton) =>
    names.some((name) => ` ${plain(`${label} ${speech}`)} `.includes(` ${name} `));

  return pages.map((page) => {
    const tag = page.language?.replace("_", "-") ?? learner.language;
    const languages = [learner.language, tag, tag.replace(/-.*/, "").toLowerCase()];
    const byLabel = conceptsByLabel(concepts, languages);

    function match(button: BoardButton) {
      const { meaning, opens, label, speech } = button;
      const hidden = meaning === "hidden" || (meaning === "by_label" && namesLearner(button));
      const named =
        meaning === "by_label"
          ? (byLabel.get(plain(label)) ?? byLabel.get(plain(speech)))
          : concepts.find(({ key }) => meaning === `concept:${key}`)?.key;
      return { ...button, hidden, concept: hidden || opens !== null ? null : (named ?? null) };
    }
    return { ...page, cells: page.cells.map((cell) => cell && match(cell)) };
  });
}

export type MatchedPage = ReturnType<typeof matchButtons>[number];
