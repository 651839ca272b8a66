import type { Pose } from "@playpath/game-core/movement";

/** Axes as in a picture: x to its right, y down, z away from the camera. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vector, k: number): Vector => [a[0] * k, a[1] * k, a[2] * k];
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vector) => Math.hypot(...a);
export const unit = (a: Vector) => times(a, 1 / length(a));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

const mean = (points: readonly Vector[]) => times(points.reduce(plus, ORIGIN), 1 / points.length);

/** In pixels. */
export interface FrameSize {
  readonly width: number;
  readonly height: number;
}

/** A part of the frame, by its centre, in pixels. It may reach past the edges. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Clockwise, in radians. */
  readonly roll: number;
}

/** A child's. An adult's wider face reads as nearer, and their steps as shorter, in proportion. */
export const FACE_WIDTH_MM = 130;

/**
 * Browsers do not tell a camera's field of view, so this takes a common 65° across 16:9. It goes by
 * the shorter side, which stays the same when the picture is cropped to 4:3 or turned upright.
 */
const focalLength = ({ width, height }: FrameSize) => 1.396 * Math.min(width, height);

/** In mm from the camera: where something is that appears at this pixel and this scale. */
function placeOf(x: number, y: number, pixelsPerMm: number, frame: FrameSize): Vector {
  return [
    (x - frame.width / 2) / pixelsPerMm,
    (y - frame.height / 2) / pixelsPerMm,
    focalLength(frame) / pixelsPerMm,
  ];
}

export function wholeFrame({ width, height }: FrameSize): Square {
  return { x: width / 2, y: height / 2, size: Math.max(width, height), roll: 0 };
}

export function squareAround([x, y, z]: Vector, sizeMm: number, frame: FrameSize): Square {
  const pixelsPerMm = focalLength(frame) / z;
  return {
    x: frame.width / 2 + x * pixelsPerMm,
    y: frame.height / 2 + y * pixelsPerMm,
    size: sizeMm * pixelsPerMm,
    roll: 0,
  };
}

/** From fractions of a square, measured from its centre, to pixels of the frame. */
export function inFrame([x, y, z]: Vector, square: Square): Vector {
  const cos = Math.cos(square.roll) * square.size;
  const sin = Math.sin(square.roll) * square.size;
  return [square.x + x * cos - y * sin, square.y + x * sin + y * cos, z * square.size];
}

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
