import type { ConceptView, TrialView } from "@playpath/game-core/language";
import type { Stage } from "@/shared/fit/frame-layout";
import { clamp, type Size, share, span, TARGET_PX } from "@/shared/fit/page";
import { CELL_GAP_PX, type OwnBoard } from "@/shared/play/board";

/** The least at which a picture can be made out and pressed. Gaze needs the whole target. */
export const LEAST_CARD_PX = 64;
/** A button of a learner's own board. */
const LEAST_CELL_PX = 44;
/** Room for a word under a symbol. */
const LEAST_KEY_WIDTH_PX = 80;
/** Two short lines. */
const LEAST_INSTRUCTION_PX = 38;

const SIZES = {
  usual: {
    largestPx: 380,
    /** How much the picture grows for each pixel that a card does. */
    picture: { none: 0, reference: 0.7, scene: 1.6 },
    /** What a card in a second row is worth: one row makes no position special. */
    stacked: 0.8,
    /** What it is worth if the picture has to stand beside it, where that is less plainly apart. */
    besidePicture: 0.6,
  },
  large: {
    largestPx: 640,
    picture: { none: 0, reference: 0.4, scene: 0.6 },
    stacked: 1,
    besidePicture: 1,
  },
};

/** All that one trial puts on the stage. */
interface Pieces {
  readonly cards: number;
  /** A scene is twice as wide as high. */
  readonly picture: "none" | "reference" | "scene";
  /** Whether "no, thank you" stands with the cards. */
  readonly refusal: boolean;
  /** On the symbol board. */
  readonly keys: number;
  readonly own: { readonly columns: number; readonly rows: number } | null;
}

/** Lengths are in pixels. `instruction` is the height kept for the instruction. */
export type Arrangement = NonNullable<ReturnType<typeof arrange>>;

/** One way of placing the pieces, whatever their size. */
interface Plan {
  readonly columns: number;
  /** As a bar under the cards, or else as one more among them. */
  readonly refusalUnder: boolean;
  readonly pictureBeside: boolean;
  readonly boardBeside: boolean;
  readonly keyColumns: number;
}

const NOTHING = { width: 0, height: 0 };

function grid(count: number, columns: number, { width, height }: Size, gap: number): Size {
  if (count === 0) return NOTHING;
  return {
    width: span(columns, width, gap),
    height: span(Math.ceil(count / columns), height, gap),
  };
}

function join(a: Size, b: Size, beside: boolean, gap: number): Size {
  if (a.width === 0 || b.width === 0) return a.width === 0 ? b : a;
  return beside
    ? { width: a.width + gap + b.width, height: Math.max(a.height, b.height) }
    : { width: Math.max(a.width, b.width), height: a.height + gap + b.height };
}

const sizesFor = ({ largeCards }: Stage) => SIZES[largeCards ? "large" : "usual"];

const tilesIn = ({ cards, refusal }: Pieces, { refusalUnder }: Pick<Plan, "refusalUnder">) =>
  cards + Number(refusal && !refusalUnder);

/** One row, two even rows, or one column. */
const columnsFor = (count: number) => [...new Set([count, Math.ceil(count / 2), 1])];

function* plansFor(pieces: Pieces, { largeCards }: Stage): Generator<Plan> {
  const { refusal, picture, keys, own } = pieces;
  const ways = (possible: boolean) => (possible ? [false, true] : [false]);
  for (const refusalUnder of ways(refusal)) {
    const tiles = tilesIn(pieces, { refusalUnder });
    // Two cards lie side by side, unless the learner needs them as large as they can be.
    const stacks = tiles > 2 || largeCards;
    for (const columns of stacks ? new Set([tiles, Math.ceil(tiles / 2)]) : [tiles]) {
      for (const pictureBeside of ways(picture !== "none")) {
        for (const boardBeside of ways(keys > 0 || own !== null)) {
          for (const keyColumns of columnsFor(Math.max(1, keys))) {
            yield { columns, refusalUnder, pictureBeside, boardBeside, keyColumns };
          }
        }
      }
    }
  }
}

/** A board under the cards can use the whole width. One beside them grows as they do. */
function boardFor({ keys, own }: Pieces, plan: Plan, card: number, stage: Stage) {
  const { boardBeside: beside, keyColumns: columns } = plan;
  const { gap, scale } = stage;
  const across = (count: number, gap: number) => Math.floor(share(stage.width, count, gap));
  const tallest = Math.min(112, share(stage.height, own?.rows ?? 1, CELL_GAP_PX));
  const cellHeight = Math.floor(clamp(LEAST_CELL_PX, 0.68 * card, tallest));
  const cellWidth = beside ? cellHeight : Math.min(across(own?.columns ?? 1, CELL_GAP_PX), 128);
  const cell = { width: Math.max(LEAST_CELL_PX, cellWidth), height: cellHeight };

  const height =
    own && stage.tight
      ? cellHeight + 4
      : Math.floor(clamp(Math.min(card, TARGET_PX), 0.6 * card, 136));
  const wanted = Math.floor(Math.max(height, LEAST_KEY_WIDTH_PX) * (1 + (scale - 1) / 2));
  const least = Math.max(height, LEAST_KEY_WIDTH_PX);
  const widest = !beside ? Math.min(1.2 * wanted, across(columns, gap)) : stage.tight ? 0 : wanted;
  const key = { width: Math.floor(Math.max(least, widest)), height };

  const page = own ? grid(own.columns * own.rows, own.columns, cell, CELL_GAP_PX) : NOTHING;
  const size = join(page, grid(keys, columns, key, gap), beside, gap);
  return { size, layout: size.width > 0 ? { beside, key, columns, gap, cell } : null };
}

/** Null if the pieces overflow the stage with cards of this size. */
function place(pieces: Pieces, plan: Plan, card: number, stage: Stage) {
  const { gap } = stage;
  const { pictureBeside, boardBeside } = plan;
  const square = { width: card, height: card };
  const tiles = grid(tilesIn(pieces, plan), plan.columns, square, gap);
  const bar = { width: tiles.width, height: Math.min(card, TARGET_PX) };
  const cards = plan.refusalUnder ? join(tiles, bar, false, gap) : tiles;

  const board = boardFor(pieces, plan, card, stage);
  const taken = (length: number) => (length > 0 ? length + gap : 0);
  const table = {
    width: stage.width - (boardBeside ? taken(board.size.width) : 0),
    height: stage.height - (boardBeside ? 0 : taken(board.size.height)),
  };
  const fits = (size: Size, room: Size) => size.width <= room.width && size.height <= room.height;
  if (!fits(board.size, stage) || !fits(cards, table)) return null;

  // The picture has a least size that goes with the cards', and grows into whatever they leave.
  const isScene = pieces.picture === "scene";
  const aspect = isScene ? 2 : 1;
  const most = pictureBeside
    ? Math.min(table.height, (table.width - cards.width - (isScene ? gap : 2 * gap)) / aspect)
    : Math.min(table.height - cards.height - gap, table.width / aspect);
  const least =
    Math.min(card, TARGET_PX) * (isScene && stage.tight ? 0.7 : 1) +
    sizesFor(stage).picture[pieces.picture] * Math.max(0, card - TARGET_PX);
  const whole = isScene && !pictureBeside ? table.width / aspect : Infinity;
  if (pieces.picture !== "none" && most < Math.min(least, Math.max(whole, card))) return null;
  const height = pieces.picture === "none" ? 0 : Math.floor(isScene ? most : Math.min(most, card));

  return {
    card,
    cardsWidth: tiles.width,
    refusal: pieces.refusal ? (plan.refusalUnder ? bar : square) : null,
    picture: { width: aspect * height, height },
    pictureBeside,
    board: board.layout,
  };
}

/** The plan's largest cards, found by halving: what fits at one size fits at any smaller one. */
function largest(pieces: Pieces, plan: Plan, stage: Stage) {
  let [low, high] = [
    stage.method === "dwell" ? TARGET_PX : LEAST_CARD_PX,
    sizesFor(stage).largestPx,
  ];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (place(pieces, plan, middle, stage)) low = middle;
    else high = middle - 1;
  }
  return place(pieces, plan, low, stage);
}

function best(pieces: Pieces, stage: Stage) {
  const options = [...plansFor(pieces, stage)].flatMap((plan) => {
    const placed = largest(pieces, plan, stage);
    if (!placed) return [];
    const stacked = plan.columns < tilesIn(pieces, plan);
    const worth =
      placed.card *
      (stacked ? sizesFor(stage).stacked : 1) *
      (plan.pictureBeside ? sizesFor(stage).besidePicture : 1);
    // Any plan that reaches the full target is better than every one that does not.
    return { placed, worth: worth + (placed.card >= TARGET_PX ? 1_000 : 0) };
  });
  return options.sort((a, b) => b.worth - a.worth)[0]?.placed ?? null;
}

/** The height of an instruction of ordinary length at the learner's text size. */
function instructionHeight({ picture }: Pieces, { width, height, tight, scale }: Stage): number {
  const textPx = scale * (tight || width < 640 ? 24 : 36);
  const letters = { none: 24, reference: 40, scene: 60 }[picture];
  const lines = Math.ceil((letters * 0.52 * textPx) / width);
  return Math.floor(Math.min((lines * 1.15 + 0.4) * textPx, 0.28 * height));
}

/**
 * Gives the instruction as much as it wants of what full-sized cards can spare, and the cards all
 * the rest. Null if the pieces cannot all be shown at a usable size.
 */
export function arrange(pieces: Pieces, stage: Stage) {
  const under = (instruction: number) => {
    const placed = best(pieces, { ...stage, height: stage.height - instruction });
    return placed && { ...placed, instruction };
  };
  const cramped = under(LEAST_INSTRUCTION_PX);
  if (!cramped) return null;
  // Someone who has asked for larger text needs it more than cards need their last few pixels.
  const enough = Math.min(
    TARGET_PX,
    cramped.card * (cramped.card < TARGET_PX ? 1 - 0.15 * (stage.scale - 1) : 1),
  );
  for (let height = instructionHeight(pieces, stage); height > LEAST_INSTRUCTION_PX; height -= 12) {
    const roomier = under(height);
    if (roomier && roomier.card >= enough) return roomier;
  }
  return cramped;
}

export const ownPagesFor = ({ cards, canRefuse }: TrialView, ownBoard: OwnBoard | undefined) =>
  ownBoard?.(
    cards.map(({ labelKey }) => labelKey),
    { scored: !canRefuse },
  ) ?? null;

/** Counts what the trial puts on the stage under this access method, and arranges it. */
export function arrangeTrial(trial: TrialView, stage: Stage, ownBoard: OwnBoard | undefined) {
  const { cards, scene, reference, symbol, canRefuse, hasPrompts } = trial;
  const picture = (scene && "scene") || ((reference ?? symbol) && "reference") || "none";
  const table = { cards: cards.length, picture } as const;
  if (stage.method !== "aac") {
    return arrange({ ...table, refusal: canRefuse, keys: 0, own: null }, stage);
  }
  const own = ownPagesFor(trial, ownBoard);
  const keys =
    (own ? Number(own.hasFolders) : cards.length) + Number(canRefuse) + Number(hasPrompts);
  return arrange({ ...table, refusal: false, keys, own }, stage);
}

export const fits = ({ trial }: ConceptView, stage: Stage, ownBoard: OwnBoard | undefined) =>
  trial === null || arrangeTrial(trial, stage, ownBoard) !== null;
