import type { Pose } from "@playpath/game-core/movement";
import {
  cross,
  dot,
  type FrameSize,
  mean,
  minus,
  ORIGIN,
  placeOf,
  plus,
  times,
  unit,
  type Vector,
} from "./picture";

export interface Head {
  /** Of the middle of the head, which a turn does not move as it does the face. */
  readonly place: Vector;
  readonly pose: Pose;
  /** Clockwise in the picture, in radians. */
  readonly roll: number;
}

type Rows = readonly [Vector, Vector, Vector];

/** The jaw is left out of the face's size, or a laugh would read as a step forward. */
const JAW_BELOW_MM = 36;

const degrees = (radians: number) => (radians * 180) / Math.PI;

function centred(points: readonly Vector[]): Vector[] {
  const centre = mean(points);
  return points.map((point) => minus(point, centre));
}

/** The sum of each pair's outer product. */
function moments(left: readonly Vector[], right: readonly Vector[]): Rows {
  const row = (axis: 0 | 1 | 2) =>
    left.reduce((sum, point, i) => plus(sum, times(right[i] ?? ORIGIN, point[axis])), ORIGIN);
  return [row(0), row(1), row(2)];
}

/** The transpose of the inverse. */
function reciprocal([a, b, c]: Rows): Rows {
  const k = 1 / dot(a, cross(b, c));
  return [times(cross(b, c), k), times(cross(c, a), k), times(cross(a, b), k)];
}

const apply = ([a, b, c]: Rows, v: Vector): Vector => [dot(a, v), dot(b, v), dot(c, v)];

/** The rotation in a polar decomposition, by Newton's iteration. */
function nearestRotation(matrix: Rows): Rows {
  const k = 1 / Math.cbrt(dot(matrix[0], cross(matrix[1], matrix[2])));
  let rows: Rows = [times(matrix[0], k), times(matrix[1], k), times(matrix[2], k)];
  for (let round = 0; round < 8; round++) {
    const [a, b, c] = reciprocal(rows);
    rows = [mean([rows[0], a]), mean([rows[1], b]), mean([rows[2], c])];
  }
  return rows;
}

/** In pixels a mm. It leaves out the landmarks' depths, which are only the model's guess. */
function scaleOf(seen: readonly Vector[], model: readonly Vector[]): number {
  const inPicture = ([across, down]: Rows) => across[0] + down[1];
  return inPicture(moments(seen, model)) / inPicture(moments(model, model));
}

/**
 * The model sees a face as if the camera pointed straight at it, so one that stands aside and looks
 * ahead seems turned. This turns a direction from that line of sight back to the camera's axes.
 */
function fromLineOfSight([x, y, z]: Vector, place: Vector): Vector {
  const away = unit(place);
  const across = unit(cross([0, 1, 0], away));
  return plus(plus(times(across, x), times(cross(away, across), y)), times(away, z));
}

/**
 * Fits the canonical face (mm from the middle of the head) to its landmarks (pixels of an
 * unmirrored frame) by least squares.
 */
export function fitHead(
  canonical: readonly Vector[],
  landmarks: readonly Vector[],
  frame: FrameSize,
): Head {
  const rotation = nearestRotation(moments(centred(landmarks), centred(canonical)));
  const aboveJaw = (_: Vector, i: number) => (canonical[i] ?? ORIGIN)[1] < JAW_BELOW_MM;
  const model = canonical.filter(aboveJaw).map((point) => apply(rotation, point));
  const seen = landmarks.filter(aboveJaw);
  const [x, y] = mean(seen);

  const face = placeOf(x, y, scaleOf(centred(seen), centred(model)), frame);
  const place = minus(face, fromLineOfSight(mean(model), face));
  const gaze = fromLineOfSight(apply(rotation, [0, 0, -1]), face);
  return {
    place,
    // The player faces the camera, so their right is the picture's left.
    pose: {
      xMm: -place[0],
      zMm: place[2],
      yawDeg: degrees(Math.atan2(-gaze[0], -gaze[2])),
      pitchDeg: degrees(Math.asin(-gaze[1])),
    },
    roll: Math.atan2(-rotation[0][1], rotation[1][1]),
  };
}
