export const GAP_PX = 24;
export const TARGET_PX = 96;

const SIZES = {
  usual: {
    largestPx: 380,
    /** The height of what stands above the cards, in cards. A scene is twice as wide as high. */
    above: { nothing: 0, reference: 0.8, scene: 1.5 },
    /** How much larger a second row must make the cards: one row makes no position special. */
    worthStacking: 1.25,
  },
  large: { largestPx: 640, above: { nothing: 0, reference: 0.55, scene: 0.8 }, worthStacking: 1 },
};

export interface Table {
  readonly width: number;
  readonly height: number;
  readonly cards: number;
  readonly above: "nothing" | "reference" | "scene";
  /** Whether "no, thank you" needs a place. */
  readonly refusal: boolean;
  readonly large: boolean;
}

/** Lengths are in pixels. */
export interface Arrangement {
  readonly card: number;
  readonly columns: number;
  readonly aboveHeight: number;
}

const span = (count: number, each = TARGET_PX) => count * (each + GAP_PX) - GAP_PX;

/** It goes by width alone, so that giving the table its least height cannot change the answer. */
export const refusalBeside = ({ refusal, width }: Omit<Table, "height">) => refusal && width >= 720;

/** The room taken by gaps and by a refusal under the cards. */
const overhead = (table: Omit<Table, "height">, rows: number) =>
  span(rows + (table.above === "nothing" ? 0 : 1), 0) +
  (table.refusal && !refusalBeside(table) ? TARGET_PX + GAP_PX : 0);

/** Below this a card or the picture above would be under 96 px, so the stage scrolls instead. */
export function leastHeight(table: Omit<Table, "height">): number {
  const rows = span(table.cards + Number(refusalBeside(table))) <= table.width ? 1 : 2;
  return overhead(table, rows) + TARGET_PX * (rows + (table.above === "nothing" ? 0 : 1));
}

function inColumns(table: Table, columns: number): Arrangement {
  const { width, cards, above, large } = table;
  const sizes = SIZES[large ? "large" : "usual"];
  const rows = Math.ceil(cards / columns);
  const across = columns + Number(refusalBeside(table));
  const height = table.height - overhead(table, rows);

  const byWidth = (width - span(across, 0)) / across;
  const inProportion = Math.max(TARGET_PX, height / (rows + sizes.above[above]));
  const underFullScene = above === "scene" ? (height - width / 2) / rows : 0;
  const utmost = (height - (above === "nothing" ? 0 : TARGET_PX)) / rows;
  const byHeight = Math.min(utmost, Math.max(inProportion, underFullScene));
  const card = Math.floor(Math.max(0, Math.min(byWidth, byHeight, sizes.largestPx)));
  const wanted = { nothing: 0, reference: card, scene: width / 2 }[above];
  const aboveHeight = Math.floor(Math.max(0, Math.min(wanted, height - rows * card)));
  return { card, columns, aboveHeight };
}

export function arrange(given: Table): Arrangement {
  const table = { ...given, height: Math.max(given.height, leastHeight(given)) };
  const row = inColumns(table, table.cards);
  if (table.cards <= 2 && !table.large) return row;
  const stacked = inColumns(table, Math.ceil(table.cards / 2));
  const { worthStacking } = SIZES[table.large ? "large" : "usual"];
  return row.card < TARGET_PX || stacked.card > worthStacking * row.card ? stacked : row;
}
