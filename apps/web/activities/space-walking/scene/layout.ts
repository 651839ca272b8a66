import type { StepDirection } from "@playpath/game-core/movement";
import type { Follow, Stance } from "@/kits/movement/input/follow";

export type Tile = StepDirection | "centre";

/** What the 3D and the flat drawing both take. */
export interface DrawingProps {
  /** "centre" while the player must come back. */
  lit: Tile | null;
  /** The other tiles are dimmed. */
  available: readonly StepDirection[];
  follow: Follow;
  /** The astronaut is a ghost while this is false. */
  tracked: boolean;
  reducedMotion: boolean;
  highContrast: boolean;
}

/** Both drawings fill this frame and look through one camera, so that either can take over mid-step. */
export const FRAME = { width: 800, height: 600 };

const ELEVATION = (47 * Math.PI) / 180;
const DISTANCE = 15;
const AIM_Z = 0.3;

export const CAMERA = {
  position: [0, DISTANCE * Math.sin(ELEVATION), AIM_Z + DISTANCE * Math.cos(ELEVATION)],
  rotation: [-ELEVATION, 0, 0],
  fov: 19.5,
  near: 8,
  far: 24,
} as const;

const FOCAL_LENGTH = FRAME.height / 2 / Math.tan((CAMERA.fov * Math.PI) / 360);

/** Where a point of the scene falls in the frame, and the frame units that one scene unit spans there. */
export function project(x: number, y: number, z: number) {
  const [sin, cos] = [Math.sin(ELEVATION), Math.cos(ELEVATION)];
  const scale = FOCAL_LENGTH / (DISTANCE - y * sin - (z - AIM_Z) * cos);
  return {
    x: FRAME.width / 2 + x * scale,
    y: FRAME.height / 2 - (y * cos - (z - AIM_Z) * sin) * scale,
    scale,
  };
}

const SPACING = 2.12;

/** From far to near. `turn` points a tile's arrow, in radians anticlockwise from forward. */
export const TILES: readonly { tile: Tile; x: number; z: number; turn: number }[] = [
  { tile: "forward", x: 0, z: -SPACING, turn: 0 },
  { tile: "left", x: -SPACING, z: 0, turn: Math.PI / 2 },
  { tile: "right", x: SPACING, z: 0, turn: -Math.PI / 2 },
  { tile: "centre", x: 0, z: 0, turn: 0 },
  { tile: "back", x: 0, z: SPACING, turn: Math.PI },
];

export type Place = (typeof TILES)[number];

/** As seen by the camera. Any taller, and the helmet would cover the tile beyond. */
export const ASTRONAUT_HEIGHT = 1.14;
/** Standing toward a tile's near edge leaves room for that height. */
const STAND_Z = 0.5;

export const footing = ({ x, z }: Stance) => ({ x: x * SPACING, z: z * SPACING + STAND_Z });

/** On a tile's face: x to the right and y forward. */
export type Outline = readonly (readonly [number, number])[];
export type Look = "lit" | "waiting" | "unused";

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

  // Each is a flat shape at a height, in a colour token.
  const layers = shapes.map(([outline, colour], index) => ({
    outline,
    colour,
    height: top + index * 0.003,
  }));
  return { slab: { outline: roundedSquare(half, 0.3), top, bottom: -0.32, colour: side }, layers };
}
