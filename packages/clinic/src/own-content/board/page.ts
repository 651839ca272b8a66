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
