import type { Face } from "@playpath/game-core/cards";
import type { FaceAppearance } from "../props";
import { circle, type Mark, repeated } from "./marks";

/** The units of every drawing here, whose origin is its own centre. */
export const FACE = { width: 300, height: 200, pitch: 88 } as const;

/** The strips along the top and bottom of a face, which hold the two aids. */
export const BAND = { height: 40, centre: 76 } as const;

const SHAPES: Readonly<Record<Face["shape"], string>> = {
  oval: "M-33-39a33 33 0 0 1 66 0v78a33 33 0 0 1-66 0Z",
  diamond: "M0-74 36 0 0 74-36 0Z",
  squiggle:
    "M-2-72C8-74 28-74 30-66 32-58 8-48 8-34 8-16 35 0 35 28 35 52 18 68 2 72" +
    "C-8 74-28 74-30 66-32 58-8 48-8 34-8 16-35 0-35-28-35-52-18-68-2-72Z",
};

/** Few and thick enough to stay apart where a symbol is 50 px tall. */
const STRIPES = repeated(11, 13, (y) => `M-40 ${y}h80`);

export const symbolMarks = (
  face: Pick<Face, "shape" | "shading">,
  ink: string,
  highContrast = false,
) => shadedMarks(SHAPES[face.shape], face.shading, ink, highContrast);

export function shadedMarks(
  path: string,
  shading: Face["shading"],
  ink: string,
  highContrast = false,
): Mark[] {
  const outline = { path, stroke: ink, width: highContrast ? 8.5 : 6.5 };
  if (shading === "open") return [outline];
  if (shading === "solid") return [{ ...outline, fill: ink }];
  return [{ path: STRIPES, stroke: ink, width: highContrast ? 5.5 : 4.5, clip: path }, outline];
}

export const inkOf = (colour: Face["colour"]) => `set-${colour}`;

/** Symbols make room for the aids. */
export function symbolPlacing({ colourBlind, shapeAssist }: FaceAppearance) {
  if (colourBlind && shapeAssist) return { scale: 0.69, y: 0 };
  if (colourBlind || shapeAssist) return { scale: 0.88, y: colourBlind ? -17 : 17 };
  return { scale: 1, y: 0 };
}

const pill = (width: number, height: number) => {
  const [radius, straight] = [height / 2, width - height];
  const end = `a${radius} ${radius} 0 0 1 0`;
  return `M${-straight / 2} ${-radius}h${straight}${end} ${height}h${-straight}${end} ${-height}Z`;
};

/** Dots, a zigzag and crosses: none is a plain fill or parallel lines, as the shadings are. */
const PATTERNS: Readonly<Record<Face["colour"], (count: number) => Mark>> = {
  orange: (count) => ({ path: repeated(count, 30, (x) => circle(x, 0, 8)), fill: "card" }),
  green: (count) => ({
    path: repeated(count, 30, (x) => `M${x - 15} 7l15-14 15 14`),
    stroke: "card",
    width: 5,
  }),
  purple: (count) => ({
    path: repeated(count, 30, (x) => `M${x - 8} 0h16M${x}-8v16`),
    stroke: "card",
    width: 5,
  }),
};

/** A colour's pattern lies outside the symbols, where it cannot be taken for their shading. */
export const ribbonMarks = (colour: Face["colour"], count = 7): Mark[] => [
  { path: pill(count * 30 + 22, 30), fill: inkOf(colour) },
  PATTERNS[colour](count),
];

/** Each shape at its plainest: round, pointed or wavy, whatever its colour and shading. */
const EMBLEMS: Readonly<Record<Face["shape"], Mark>> = {
  oval: { path: pill(50, 22), fill: "card" },
  diamond: { path: "M-32 0 0-13 32 0 0 13Z", fill: "card" },
  squiggle: { path: "M-33 3q11-19 22-3t22 0 22 0", stroke: "card", width: 7 },
};

export const labelMarks = (shape: Face["shape"]): Mark[] => [
  { path: pill(104, 34), fill: "ink" },
  EMBLEMS[shape],
];
