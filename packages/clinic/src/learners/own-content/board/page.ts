import { fromJson } from "../../../base/stored-json";
import type { ButtonMeaning } from "../inputs";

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
export const mayBeControl = ({ isControl, label }: BoardButton) =>
  isControl ?? USUAL_CONTROL.test(label);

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
