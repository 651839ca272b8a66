import type { Learner, Transaction } from "@playpath/db";
import { type OpenRelease, type ReleaseRef, releaseChecksum } from "@playpath/game-core";
import { stringKey, stringsIn } from "@playpath/game-core/language";
import type { InClinic } from "../../../auth/actor";
import { fromJson } from "../../../base/rows";
import { currentReleases } from "../../../content/releases";
import type { ButtonMeaning } from "../../inputs";
import { accessProfileOf, conceptsExcludedFor } from "../../needs";

export interface BoardButton {
  readonly label: string;
  /** What it says aloud. */
  readonly speech: string;
  /** A SHA-256. */
  readonly picture: string | null;
  /** As `#rrggbb`. */
  readonly colour: string | null;
  /** The index of the page that it opens. */
  readonly opens: number | null;
  /** It has an action, such as Clear, and is no word. Absent if its import did not keep actions. */
  readonly isControl?: boolean;
  readonly meaning: ButtonMeaning;
}

/** One board of a set, as it is stored. */
export interface BoardPage {
  readonly name: string;
  readonly language: string | null;
  readonly columns: number;
  /** Row by row from the top left, in any language. A gap is null. */
  readonly cells: readonly (BoardButton | null)[];
  /** What could not be imported, in words for the clinician. */
  readonly problems: readonly string[];
}

/** In the languages that Playpath ships, with a keyboard's letters. */
const USUAL_CONTROL =
  /^(clear|home|speak|backspace|delete|space|borrar|inicio|hablar|espacio|مسح|حذف|الرئيسية|تحدث|مسافة|[a-z]|\+.+)$/i;

/** With its actions unknown, only a clinician can say that such a button is a word. */
const mayBeControl = ({ isControl, label }: BoardButton) => isControl ?? USUAL_CONTROL.test(label);

/** Text such as ":milk" names an entry of a board's strings, and is no word to show or say. */
export const withoutKeyMark = (text: string) => text.replace(/^:(?=\p{L}{2})/u, "");

/** A board stored without its actions was stored without its strings too. */
export const storedPages = (json: Parameters<typeof fromJson>[0]): BoardPage[] =>
  fromJson<BoardPage[]>(json).map((page) => ({
    ...page,
    cells: page.cells.map(
      (cell) =>
        cell && { ...cell, label: withoutKeyMark(cell.label), speech: withoutKeyMark(cell.speech) },
    ),
  }));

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

const mentions = ({ label, speech }: BoardButton, phrases: readonly string[]) =>
  phrases.some((phrase) => ` ${plain(`${label} ${speech}`)} `.includes(` ${phrase} `));

/**
 * Says which concept each button answers for. It is worked out afresh each time, so that a concept
 * added since the import finds its button. Learner pages show no name, so a button that has the
 * learner's is hidden until a clinician says otherwise. One that names an excluded concept always is.
 */
export function matchButtons(
  pages: readonly BoardPage[],
  releases: readonly OpenRelease[],
  learner: Learner,
) {
  const concepts = releases.filter(({ kind }) => kind === "concept");
  const excluded = conceptsExcludedFor(learner, releases);
  const excludedConcepts = concepts.filter(({ key }) => excluded.includes(key));
  const names = [learner.firstName, learner.lastName].map(plain).filter(Boolean);

  return pages.map((page) => {
    const tag = page.language?.replace("_", "-") ?? learner.language;
    const languages = [learner.language, tag, tag.replace(/-.*/, "").toLowerCase()];
    const byLabel = conceptsByLabel(concepts, languages);
    const unwanted = [...conceptsByLabel(excludedConcepts, languages).keys()];

    function match(button: BoardButton) {
      const { meaning, opens, label, speech } = button;
      const named =
        meaning === "by_label"
          ? (byLabel.get(plain(label)) ?? byLabel.get(plain(speech)))
          : concepts.find(({ key }) => meaning === `concept:${key}`)?.key;
      const hidden =
        meaning === "hidden" ||
        (meaning === "by_label" && mentions(button, names)) ||
        mentions(button, unwanted) ||
        excluded.some((key) => key === named);
      const isWord = opens === null && !(meaning === "by_label" && mayBeControl(button));
      return { ...button, hidden, concept: isWord && !hidden ? (named ?? null) : null };
    }
    return { ...page, cells: page.cells.map((cell) => cell && match(cell)) };
  });
}

type MatchedPage = ReturnType<typeof matchButtons>[number];

interface Place {
  readonly page: number;
  readonly cell: number;
}

/** For each concept, the fewest presses that say it, from the first page. */
export function routesIn(pages: readonly MatchedPage[]): Map<string, Place[]> {
  const routes = new Map<string, Place[]>();
  const reached = new Map<number, Place[]>([[0, []]]);
  for (const [page, before] of reached) {
    for (const [cell, button] of pages[page]?.cells.entries() ?? []) {
      if (!button || button.hidden) continue;
      const { concept, opens } = button;
      if (concept && !routes.has(concept)) routes.set(concept, [...before, { page, cell }]);
      if (opens !== null && !reached.has(opens)) reached.set(opens, [...before, { page, cell }]);
    }
  }
  return routes;
}

/**
 * A whole vocabulary is large and personal, so a device gets only the pages on the way to the
 * concepts that it plays, and neither their names nor any hidden button.
 */
export async function boardToDeliver(
  tx: Transaction,
  actor: InClinic,
  learner: Learner,
  played: readonly ReleaseRef[],
) {
  if (accessProfileOf(learner).method !== "aac") return null;
  const stored = await tx.ownBoard.findUnique({ where: { learnerId: learner.id } });
  if (!stored) return null;
  const { all } = await currentReleases(tx, actor);
  const matched = matchButtons(storedPages(stored.pages), all, learner);
  const routes = [...routesIn(matched)].filter(([key]) => played.some((one) => one.key === key));
  if (routes.length === 0) return null;

  const needed = new Set(routes.flatMap(([, route]) => route.map(({ page }) => page)));
  const files: Record<string, string> = {};
  const pages = [...matched.entries()]
    .filter(([page]) => needed.has(page))
    .map(([page, { columns, cells }]) => ({
      page,
      columns,
      cells: cells.map((button) => {
        if (!button || button.hidden) return null;
        const { label, speech, picture, colour, opens } = button;
        if (picture) files[`${picture}.webp`] = picture;
        return { label, speech, picture, colour, goesHome: opens === 0 };
      }),
    }));
  return {
    key: "board",
    checksum: releaseChecksum(files),
    files,
    pages,
    /** By the key of each concept's label, which is how a trial names its words. */
    routes: Object.fromEntries(routes.map(([key, route]) => [stringKey.label(key), route])),
  };
}

export type DeviceBoard = NonNullable<Awaited<ReturnType<typeof boardToDeliver>>>;
