import type { Sight } from "../follow";
import type { Square } from "../geometry";
import { cross, dot, plus, unit, type Vector } from "../geometry";

export const FRAME = { width: 1280, height: 720 };
const FOCAL_LENGTH = 1005;

/** A dome the size of a face. */
export const CANONICAL = [-65, -30, 0, 30, 65].flatMap((x) =>
  [-65, -30, 0, 30, 65].map((y): Vector => [x, y, (x * x + y * y) / 150 - 60]),
);

export interface Person {
  /** In mm from the camera. */
  readonly at: Vector;
  readonly yawDeg?: number;
  readonly pitchDeg?: number;
}

/** As the landmark model gives them: seen along the line of sight, at one scale. */
export function landmarksOf({ at, yawDeg = 0, pitchDeg = 0 }: Person, face = CANONICAL): Vector[] {
  const [yaw, pitch] = [(yawDeg * Math.PI) / 180, (pitchDeg * Math.PI) / 180];
  const away = unit(at);
  const across = unit(cross([0, 1, 0], away));
  const scale = FOCAL_LENGTH / at[2];
  const centre: Vector = [FRAME.width / 2 + at[0] * scale, FRAME.height / 2 + at[1] * scale, 0];
  return face.map(([x, y, z]) => {
    const depth = z * Math.cos(pitch) - y * Math.sin(pitch);
    const turned: Vector = [
      x * Math.cos(yaw) + depth * Math.sin(yaw),
      y * Math.cos(pitch) + z * Math.sin(pitch),
      depth * Math.cos(yaw) - x * Math.sin(yaw),
    ];
    const along = (axis: Vector) => dot(axis, turned) * scale;
    return plus(centre, [along(across), along(cross(away, across)), along(away)]);
  });
}

function squareOf({ at: [x, y, z] }: Person): Square {
  const scale = FOCAL_LENGTH / z;
  return {
    x: FRAME.width / 2 + x * scale,
    y: FRAME.height / 2 + y * scale,
    size: 130 * scale,
    roll: 0,
  };
}

const holds = (region: Square, { x, y }: Square) =>
  Math.max(Math.abs(x - region.x), Math.abs(y - region.y)) < region.size / 2;

/** Faultless models, for which the nearest face in a crop hides any other. */
export function roomWith(people: readonly Person[]): Sight {
  return {
    ...FRAME,
    canonical: CANONICAL,
    faces: async (regions) =>
      people.map(squareOf).filter((face) => regions.some((region) => holds(region, face))),
    async landmarks(crop) {
      const [nearest] = people
        .filter((person) => holds(crop, squareOf(person)))
        .sort((a, b) => a.at[2] - b.at[2]);
      return nearest ? landmarksOf(nearest) : null;
    },
  };
}
