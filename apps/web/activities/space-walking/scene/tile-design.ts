import type { DrawingProps, Tile } from "./layout";

/** On a tile's face: x to the right and y forward. */
export type Outline = readonly (readonly [number, number])[];
export type Look = "lit" | "waiting" | "unused";

/** A flat shape at a height, in a colour token. */
interface Layer {
  readonly outline: Outline;
  readonly height: number;
  readonly colour: string;
}

const CORNER_POINTS = 9;

function roundedSquare(half: number, radius: number): Outline {
  return [0, 1, 2, 3].flatMap((corner) => {
    const x = (corner === 0 || corner === 3 ? 1 : -1) * (half - radius);
    const y = (corner < 2 ? 1 : -1) * (half - radius);
    return Array.from({ length: CORNER_POINTS }, (_, point) => {
      const angle = ((corner + point / (CORNER_POINTS - 1)) * Math.PI) / 2;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)] as const;
    });
  });
}

const disc = (radius: number) => roundedSquare(radius, radius - 0.001);

const ARROW: Outline = [
  [0, 0.68],
  [-0.6, 0.02],
  [-0.24, 0.02],
  [-0.24, -0.6],
  [0.24, -0.6],
  [0.24, 0.02],
  [0.6, 0.02],
];

const CHEVRON: Outline = [
  [0, 0.22],
  [-0.3, -0.08],
  [-0.21, -0.17],
  [0, 0.04],
  [0.21, -0.17],
  [0.3, -0.08],
];

const PAINT = {
  lit: { side: "space-gold", rim: "card", face: "starlight", mark: "night" },
  waiting: { side: "space-haze", rim: "space-rim", face: "space-tile", mark: "space-rim" },
  unused: { side: "space-deep", rim: "space-haze", face: "night", mark: "night" },
};

const HIGH_CONTRAST_PAINT = {
  lit: { side: "space-gold", rim: "card", face: "card", mark: "space-deep" },
  waiting: { side: "space-tile", rim: "card", face: "space-deep", mark: "space-rim" },
  unused: { side: "space-deep", rim: "space-haze", face: "space-deep", mark: "space-deep" },
};

export function lookOf(tile: Tile, { lit, available }: Pick<DrawingProps, "lit" | "available">) {
  if (tile === lit) return "lit";
  return tile === "centre" || available.includes(tile) ? "waiting" : "unused";
}

/** A slab and the layers on its face, lowest first. The lit tile differs in size, height and mark. */
export function tileDesign(tile: Tile, look: Look, highContrast: boolean) {
  const { side, rim, face, mark } = (highContrast ? HIGH_CONTRAST_PAINT : PAINT)[look];
  const lit = look === "lit";
  const half = lit ? 0.95 : 0.86;
  const top = lit ? 0 : -0.12;
  const border = lit ? 0.07 : 0.03;
  const shapes: [Outline, string][] = [
    [roundedSquare(half, 0.3), rim],
    [roundedSquare(half - border, 0.3 - border), face],
  ];
  if (tile !== "centre") shapes.push([lit ? ARROW : CHEVRON, mark]);
  else if (lit) shapes.push([disc(0.68), mark], [disc(0.48), face], [disc(0.26), mark]);
  else shapes.push([disc(0.6), mark], [disc(0.56), face]);

  const layers: Layer[] = shapes.map(([outline, colour], index) => ({
    outline,
    colour,
    height: top + index * 0.003,
  }));
  return { slab: { outline: roundedSquare(half, 0.3), top, bottom: -0.32, colour: side }, layers };
}
