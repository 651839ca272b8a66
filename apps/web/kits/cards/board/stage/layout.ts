import type { Size } from "@/shared/fit/page";
import type { CardSize } from "../props";

/** In pixels from the board's top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export type Place = Point & Size;

export interface Space extends Size {
  readonly cardSize: CardSize;
  readonly rightToLeft: boolean;
}

export interface Layout {
  readonly slots: readonly (Place & { readonly row: number; readonly column: number })[];
  /** The given cards, then the empty place. None when nothing is given. */
  readonly claim: readonly Place[];
}

/** Where cards cannot shrink, their symbols still do, so the three sizes always differ. */
export const SIZES = {
  small: { share: 0.74, longest: 240, symbols: 0.86 },
  medium: { share: 0.92, longest: 320, symbols: 0.95 },
  large: { share: 1, longest: 440, symbols: 1.03 },
} as const satisfies Record<CardSize, unknown>;

/** A size never takes a card below this length, at which it is 96 px across. */
const COMFORTABLE_PX = 144;
/** Cards grow squarer where there is height to spare, to be easier to hit. */
const ASPECT = { widest: 1.5, squarest: 1.2 };
/** In a space this much taller than wide, cards stand upright if that makes them this much longer. */
const UPRIGHT = { space: 1.2, gain: 1.08 };
/** Room for the scan's highlight. */
const MARGIN_PX = 14;
/** Between the given cards and the choices, in gaps. */
const APART = 2;
/** From this many slots, cards lie in three lines, which lengthen as the board grows. */
const FULL_BOARD = 9;
const LINES = 3;

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly byColumn: boolean;
  /** Whether the given cards lie in a column before the choices, or else in a row above them. */
  readonly claimBeside?: boolean;
}

function roomIn({ width, height }: Space, grid: Grid, claim: number) {
  const { columns, rows, claimBeside } = grid;
  const [across, down] = claimBeside
    ? [columns + 1, Math.max(rows, claim)]
    : [Math.max(columns, claim), rows + Math.sign(claim)];
  const gap = Math.max(8, Math.min(24, width / across / 11, height / down / 7));
  const spare = claim > 0 ? (APART + 1) * gap : 0;
  const tallest = (height - 2 * MARGIN_PX - (claimBeside ? 0 : spare) - (down - 1) * gap) / down;
  const widest = (width - 2 * MARGIN_PX - (claimBeside ? spare : 0) - (across - 1) * gap) / across;
  const lying = Math.min(widest, tallest * ASPECT.widest);
  const standing = Math.min(tallest, widest * ASPECT.widest);
  const upright = height > width * UPRIGHT.space && standing > lying * UPRIGHT.gain;
  return { gap, upright, long: upright ? standing : lying, short: upright ? widest : tallest };
}

function gridFor(space: Space, count: number, claim: number, claimBeside: boolean): Grid {
  const largest = (grids: Grid[]) =>
    grids.reduce((a, b) => (roomIn(space, b, claim).long > roomIn(space, a, claim).long ? b : a));
  if (count < FULL_BOARD) {
    const whole = Array.from({ length: Math.max(count, 1) }, (_, index) => count - index || 1)
      .map((columns) => ({
        columns,
        rows: Math.ceil(count / columns),
        byColumn: false,
        claimBeside,
      }))
      .filter(({ columns, rows }) => columns * rows - count <= (count > 4 ? count % 2 : 0));
    return largest(whole);
  }
  const inLines = (cards: number, byColumn: boolean): Grid => {
    const length = Math.ceil(cards / LINES);
    return {
      columns: byColumn ? length : LINES,
      rows: byColumn ? LINES : length,
      byColumn,
      claimBeside,
    };
  };
  // Judged on a standard board whatever the count, so that no card changes neighbours in play.
  return inLines(count, largest([inLines(12, true), inLines(12, false)]).byColumn);
}

/** The given cards move to the side only where lying above would leave the choices small. */
function bestGrid(space: Space, count: number, claim: number): Grid {
  const above = gridFor(space, count, claim, false);
  const across = (grid: Grid) => {
    const { long, short } = roomIn(space, grid, claim);
    return Math.min(short, long / ASPECT.squarest);
  };
  const crowded = count > 4 || space.width > 1.3 * space.height;
  if (claim === 0 || !crowded || across(above) >= COMFORTABLE_PX / ASPECT.widest) return above;
  const beside = gridFor(space, count, claim, true);
  return across(beside) > across(above) ? beside : above;
}

export function layOut(space: Space, count: number, given: number): Layout {
  const claim = given > 0 ? given + 1 : 0;
  const grid = bestGrid(space, count, claim);
  const { gap, upright, ...room } = roomIn(space, grid, claim);
  const { share, longest } = SIZES[space.cardSize];
  const long = Math.min(room.long, longest, Math.max(room.long * share, COMFORTABLE_PX));
  const wanted = Math.max(long, COMFORTABLE_PX) / ASPECT.widest;
  const short = Math.min(room.short, wanted, long / ASPECT.squarest);
  const width = Math.max(1, upright ? short : long);
  const height = Math.max(1, upright ? long : short);

  // The choices and the given cards each have a middle, and together they are centred.
  const [before, above] = grid.claimBeside
    ? [width + gap * (1 + APART), 0]
    : [0, claim > 0 ? height + gap * (1 + APART) : 0];
  const place = (along: number, down: number): Place => ({
    x: space.width / 2 + (space.rightToLeft ? -along : along),
    y: space.height / 2 + down,
    width,
    height,
  });
  const across = (column: number, of: number) => (column - (of - 1) / 2) * (width + gap);
  const down = (row: number, of: number) => (row - (of - 1) / 2) * (height + gap);
  return {
    claim: Array.from({ length: claim }, (_, index) =>
      grid.claimBeside
        ? place(across(0, grid.columns) - before / 2, down(index, claim))
        : place(across(index, claim), down(0, grid.rows) - above / 2),
    ),
    slots: Array.from({ length: count }, (_, slot) => {
      const row = grid.byColumn ? slot % grid.rows : Math.floor(slot / grid.columns);
      const column = grid.byColumn ? Math.floor(slot / grid.rows) : slot % grid.columns;
      const [x, y] = [across(column, grid.columns), down(row, grid.rows)];
      return { ...place(x + before / 2, y + above / 2), row, column };
    }),
  };
}

/** The slots of each row, in reading order. */
export function rowsOf({ slots }: Layout): number[][] {
  const rows: number[][] = [];
  for (const [slot, { row }] of slots.entries()) rows[row] = [...(rows[row] ?? []), slot];
  return rows;
}

export const cornerOf = ({ width }: Place) => Math.max(6, width * 0.065);

export const borderWidthOf = ({ width }: Place) => Math.max(4, width / 45);

/** The style that lays an element over a place. The sides are physical, as a canvas's are. */
export const boxOf = (place: Place) => ({
  left: place.x - place.width / 2,
  top: place.y - place.height / 2,
  width: place.width,
  height: place.height,
  borderRadius: cornerOf(place),
});
