export const GAP_PX = 24;
export const TARGET_PX = 96;
const LARGEST_CARD_PX = 380;

/** The height of what stands above the cards, in cards. A scene is twice as wide as it is high. */
const ABOVE = { nothing: 0, reference: 0.8, scene: 1.5 };

export interface Table {
  readonly width: number;
  readonly height: number;
  readonly cards: number;
  readonly above: keyof typeof ABOVE;
  /** Whether "no, thank you" needs a place. */
  readonly refusal: boolean;
}

/** Lengths are in pixels. */
export interface Arrangement {
  readonly card: number;
  readonly columns: number;
  readonly aboveHeight: number;
  readonly refusalBeside: boolean;
}

function inColumns(table: Table, columns: number): Arrangement {
  const { width, cards, above, refusal } = table;
  const rows = Math.ceil(cards / columns);
  const refusalBeside = refusal && width > table.height;
  const across = columns + (refusalBeside ? 1 : 0);
  const height =
    table.height -
    GAP_PX * (rows - 1) -
    (above === "nothing" ? 0 : GAP_PX) -
    (refusal && !refusalBeside ? TARGET_PX + GAP_PX : 0);

  const byWidth = (width - GAP_PX * (across - 1)) / across;
  const inProportion = height / (rows + ABOVE[above]);
  const underFullScene = above === "scene" ? (height - width / 2) / rows : 0;
  const byHeight = Math.max(inProportion, underFullScene);
  const card = Math.floor(Math.min(byWidth, Math.max(TARGET_PX, byHeight), LARGEST_CARD_PX));
  const wanted = { nothing: 0, reference: card, scene: width / 2 }[above];
  const aboveHeight = Math.floor(Math.max(0, Math.min(wanted, height - rows * card)));
  return { card, columns, aboveHeight, refusalBeside };
}

/** One row is kept unless two would give much larger cards: a row makes no position special. */
export function arrange(table: Table): Arrangement {
  const row = inColumns(table, table.cards);
  if (table.cards <= 2) return row;
  const grid = inColumns(table, 2);
  return row.card < TARGET_PX || grid.card > 1.25 * row.card ? grid : row;
}
