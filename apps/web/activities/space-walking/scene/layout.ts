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

/** As seen by the camera. Any taller, and the helmet would cover the tile beyond. */
export const ASTRONAUT_HEIGHT = 1.14;
/** Standing toward a tile's near edge leaves room for that height. */
const STAND_Z = 0.5;

export const footing = ({ x, z }: Stance) => ({ x: x * SPACING, z: z * SPACING + STAND_Z });
